package dev.brawl.drools.bridge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lombok.RequiredArgsConstructor;
import lombok.experimental.Delegate;
import org.drools.base.rule.accessor.Salience;
import org.drools.core.common.ActivationGroupNode;
import org.drools.core.common.ActivationsFilter;
import org.drools.core.common.ActivationsManager;
import org.drools.core.common.AgendaGroupsManager;
import org.drools.core.common.InternalActivationGroup;
import org.drools.core.common.InternalAgendaGroup;
import org.drools.core.phreak.RuleAgendaItem;
import org.drools.core.phreak.RuleExecutor;
import org.drools.core.phreak.RuleNetworkEvaluator;
import org.drools.core.reteoo.PathMemory;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.reteoo.TupleImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.AgendaGroup;
import org.kie.api.runtime.rule.Match;

/** The matches of a session's ordinary rules. Those that arise together wait in {@link MatchOrder}, behind older ones. */
public final class MatchAgenda {
    private final InternalSession session;

    /** For each rule, those that have arisen since a rule last fired. */
    private IdentityHashMap<RuleAgendaItem, List<RuleTerminalNodeLeftTuple>> fresh = new IdentityHashMap<>(4);

    /** The rules that have gained such a match in the evaluation under way. */
    private final List<RuleAgendaItem> unordered = new ArrayList<>();

    /** Of two matches with one computed salience, Drools fires the higher number first, so these numbers fall. */
    private long nextNumber;

    private int evaluating;

    MatchAgenda(InternalSession session) {
        this.session = session;
        session.getAgenda().setActivationsFilter(new FreshMatches());
    }

    /** The rank of the match's rule. */
    public static int rankOf(Match match) {
        return ((RuleTerminalNodeLeftTuple) match).getRule().getLoadOrder();
    }

    /** The matches that have yet to fire, in every agenda group. This brings the network up to date. */
    public List<Match> waiting() {
        List<Match> matches = new ArrayList<>();
        for (RuleAgendaItem item : evaluate()) {
            addAll(item.getRuleExecutor().getActiveMatches().getFirst(), matches);
        }
        return matches;
    }

    /** Brings the network up to date, for the rules of every agenda group. */
    public void update() {
        evaluate();
    }

    private List<RuleAgendaItem> evaluate() {
        List<RuleAgendaItem> items = new ArrayList<>();
        boolean dirty;
        do {
            session.flushPropagations();
            session.getAgenda().evaluateEagerList();
            items.clear();
            for (AgendaGroup group : groups().getAgendaGroups()) {
                if (!group.getName().equals(NetworkBuilder.EVENT_GROUP)) {
                    items.addAll(((InternalAgendaGroup) group).getActivations());
                }
            }
            items.sort(Comparator.comparingInt(
                            (RuleAgendaItem item) -> item.getRule().getLoadOrder())
                    .thenComparingInt(item -> item.getTerminalNode().getId()));
            dirty = false;
            for (RuleAgendaItem item : items) {
                session.getAgenda().evaluateQueriesForRule(item);
                // Evaluating one rule may delete a derived fact, which at once concerns another.
                dirty |= item.getRuleExecutor().isDirty();
                item.getRuleExecutor().evaluateNetworkIfDirty(session);
            }
        } while (dirty || session.getAgenda().hasPendingPropagations());
        endBatch();
        items.removeIf(item -> item.getRule().isQuery());
        return items;
    }

    /** All the matches of a rule, whether they have fired or not. The network must be up to date. */
    public List<Match> matchesOf(int rank) {
        List<Match> matches = new ArrayList<>();
        for (TerminalNode end : session.rules.terminals[rank]) {
            if (session.getNodeMemories().peekNodeMemory(end) instanceof PathMemory path
                    && path.getRuleAgendaItem() != null) {
                RuleExecutor executor = path.getRuleAgendaItem().getRuleExecutor();
                addAll(executor.getActiveMatches().getFirst(), matches);
                addAll(executor.getDormantMatches().getFirst(), matches);
            }
        }
        // Drools files a match that ended before it could fire among those that have fired.
        matches.removeIf(match -> !((RuleTerminalNodeLeftTuple) match).isMatched());
        return matches;
    }

    /** Whether the match has yet to fire. */
    public boolean isWaiting(Match match) {
        return ((RuleTerminalNodeLeftTuple) match).isQueued();
    }

    /** Takes a waiting match off the agenda, as if it had fired. */
    public void cancel(Match match) {
        RuleTerminalNodeLeftTuple tuple = (RuleTerminalNodeLeftTuple) match;
        ActivationGroupNode member = tuple.getActivationGroupNode();
        if (member != null) {
            member.getActivationGroup().removeActivation(tuple);
        }
        tuple.dequeue();
    }

    /** Lets a match wait to fire, behind the others of its rule, unless it does already. */
    public void enqueue(Match match) {
        RuleTerminalNodeLeftTuple tuple = (RuleTerminalNodeLeftTuple) match;
        if (!tuple.isQueued()) {
            append(tuple);
            forgetGroup(tuple);
            session.getAgenda().addItemToActivationGroup(tuple);
            tuple.getRuleAgendaItem().getRuleExecutor().getPathMemory().queueRuleAgendaItem();
        }
    }

    /** The agenda groups that have been given the focus and have yet to run, the latest last. */
    public List<String> focus() {
        List<String> stack = List.copyOf(groups().getGroupsName());
        return stack.subList(1, stack.size());
    }

    /** Makes these the groups that {@link #focus} gives. */
    public void setFocus(List<String> names) {
        List<String> others = focus();
        for (int i = others.size() - 1; i >= 0; i--) {
            InternalAgendaGroup group = groups().getAgendaGroup(others.get(i));
            group.setActive(false);
            groups().removeGroup(group);
        }
        // An active group keeps a rule with lock-on-active from matching.
        groups().getMainAgendaGroup().setActive(false);
        names.stream()
                .filter(name -> !name.equals(NetworkBuilder.EVENT_GROUP))
                .forEach(name -> groups().setFocus(groups().getAgendaGroup(name)));
    }

    /** An evaluator that does what this one does, and then puts the new matches in order. */
    RuleNetworkEvaluator ordering(RuleNetworkEvaluator evaluator) {
        return new OrderingEvaluator(evaluator);
    }

    private AgendaGroupsManager groups() {
        return session.getAgenda().getAgendaGroupsManager();
    }

    private static void addAll(@Nullable TupleImpl first, List<Match> matches) {
        for (TupleImpl tuple = first; tuple != null; tuple = tuple.getNext()) {
            matches.add((Match) tuple);
        }
    }

    private void orderFresh(RuleAgendaItem rule) {
        List<RuleTerminalNodeLeftTuple> matches = Objects.requireNonNull(fresh.get(rule));
        MatchOrder order = new MatchOrder(session);
        matches.stream()
                .filter(RuleTerminalNodeLeftTuple::isQueued)
                .map(match -> Map.entry(matches.size() == 1 ? List.of() : order.keyOf(match), match))
                .sorted(Map.Entry.comparingByKey(order))
                .forEachOrdered(each -> {
                    each.getValue().dequeue();
                    append(each.getValue());
                });
    }

    private void endBatch() {
        if (!fresh.isEmpty()) {
            fresh = new IdentityHashMap<>(4);
        }
    }

    private void append(RuleTerminalNodeLeftTuple match) {
        RuleAgendaItem item = match.getRuleAgendaItem();
        Salience salience = match.getRule().getSalience();
        if (salience.isDynamic()) {
            int value = salience.getValue(match, match.getRule(), session);
            forgetSalience(item);
            match.init(--nextNumber, value, match.getPropagationContext(), item, item.getAgendaGroup());
        }
        item.getRuleExecutor().modifyActiveTuple(match);
    }

    /** Drools leaves a rule the computed salience of its last match, and keeps that if the next one's is 0. */
    private static void forgetSalience(RuleAgendaItem item) {
        if (item.getSalience() != 0
                && item.getRule().getSalience().isDynamic()
                && item.getRuleExecutor().getActiveMatches().isEmpty()) {
            boolean queued = item.isQueued();
            if (queued) {
                item.remove();
            }
            item.setSalience(0);
            if (queued) {
                item.getAgendaGroup().add(item);
            }
        }
    }

    /** Drools leaves a match out of its activation group if the group has fired since its facts last changed. */
    private void forgetGroup(RuleTerminalNodeLeftTuple match) {
        String group = match.getRule().getActivationGroup();
        if (group != null) {
            ((InternalActivationGroup) session.getAgenda().getActivationGroup(group)).setTriggeredForRecency(0);
        }
    }

    /** Drools asks this before it queues a match, and also before it fires one, which is then no longer queued. */
    private final class FreshMatches implements ActivationsFilter {
        @Override
        public boolean accept(Match match) {
            RuleTerminalNodeLeftTuple tuple = (RuleTerminalNodeLeftTuple) match;
            forgetGroup(tuple);
            // The matches of a single pattern come in the order of this call's changes, whatever came before.
            boolean joined = tuple.getLeftParent() != null && !tuple.isQueued();
            RuleAgendaItem rule = tuple.getRuleAgendaItem();
            if (evaluating == 0) {
                endBatch();
            } else if (rule != null
                    && !session.eventGroup.equals(rule.getAgendaGroup())
                    && (joined || tuple.getRule().getSalience().isDynamic())) {
                fresh.computeIfAbsent(rule, first -> new ArrayList<>()).add(tuple);
                if (!unordered.contains(rule)) {
                    unordered.add(rule);
                }
            }
            return true;
        }

        @Override
        public void accept(RuleAgendaItem item) {
            // Drools passes over a query's wish to be evaluated early.
            if (item.getRule().isQuery() && item.getRule().isEager()) {
                session.getAgenda().addEagerRuleAgendaItem(item);
            }
        }
    }

    @SuppressWarnings("UnusedMethod") // Lombok reads it, and leaves these methods out of the delegation.
    private interface NetworkEvaluation {
        void evaluateNetwork(RuleExecutor executor, PathMemory path);

        void evaluateNetwork(ActivationsManager agenda, RuleExecutor executor, PathMemory path);
    }

    @RequiredArgsConstructor
    private final class OrderingEvaluator implements RuleNetworkEvaluator {
        @Delegate(excludes = NetworkEvaluation.class)
        private final RuleNetworkEvaluator plain;

        @Override
        public void evaluateNetwork(RuleExecutor executor, PathMemory path) {
            evaluateNetwork(path.getActualActivationsManager(), executor, path);
        }

        @Override
        public void evaluateNetwork(ActivationsManager agenda, RuleExecutor executor, PathMemory path) {
            forgetSalience(executor.getRuleAgendaItem());
            evaluating++;
            try {
                plain.evaluateNetwork(agenda, executor, path);
            } finally {
                evaluating--;
            }
            if (evaluating == 0 && !unordered.isEmpty()) {
                unordered.forEach(MatchAgenda.this::orderFresh);
                unordered.clear();
            }
        }
    }
}
