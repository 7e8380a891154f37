package dev.brawl.drools.session;

import dev.brawl.base.Ticks;
import dev.brawl.drools.bridge.EventHandle;
import dev.brawl.drools.bridge.MatchOrder;
import dev.brawl.drools.bridge.MatchPath;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.engine.dispatch.DeclaredTypes;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.event.DecisionEvent;
import dev.brawl.event.EntityEvent;
import dev.brawl.event.OnDemandEvent;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.Tracer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;

/**
 * Gives each rule of an event one turn, in rank order. Consequences run while the session is idle, so a command in
 * one can dispatch further events.
 */
final class SessionDispatcher implements Dispatcher {
    /** With packs off, only listeners can take events this deep. They are turned off before the stack overflows. */
    private static final int LISTENER_DEPTH = ConsequenceRunner.MAX_DEPTH + 64;

    private final DispatchContext context;
    private final boolean shortCuts;
    private RuleNetwork network;
    private WorldSession session;
    private ConsequenceRunner runner;
    private ActiveEvent[] stack = {};
    private int depth;

    private @Nullable HostSession host;

    /** Without short cuts, it matches again before every firing. Tests compare the usual dispatcher with that one. */
    SessionDispatcher(RuleNetwork network, DispatchContext context, boolean shortCuts) {
        this.network = network;
        this.context = context;
        this.shortCuts = shortCuts;
        this.session = new WorldSession(network, context, shortCuts, this::haltEvent);
        this.runner = session.runner;
        // A rule such as "when not Mark()" is due before any fact has changed.
        session.drools.setRulesDue(network.ranking.hasOrdinaryPackRules);
    }

    @Override
    public void dispatch(Event event) {
        if (session.isMatching()) {
            throw new IllegalStateException("a condition cannot issue commands");
        }
        Tracer tracer = context.changes().tracer;
        if (tracer != null) {
            tracer.eventStarted(event);
        }
        EventRules rules = network.rulesFor(event);
        ActiveEvent active = push(event);
        active.clearedChanges = context.changes().mask;
        context.changes().mask = 0;
        try {
            if (!rules.entrances.isEmpty() || session.drools.isExposed()) {
                active.handle.insert(event);
                session.match(active, rules);
            }
            while (nextTurn(active, rules, network.ranking.firstNative)) {
                takeTurn(active, rules);
            }
            runner.listenersOff |= depth >= LISTENER_DEPTH;
            if (!runner.listenersOff) {
                context.listeners().tell(event);
            }
            active.unseenChanges |= CompiledRule.ANYTHING;
            active.nextRank = network.ranking.firstNative;
            while (!isSettled(event) && nextTurn(active, rules, Integer.MAX_VALUE)) {
                takeTurn(active, rules);
            }
        } finally {
            depth--;
            context.changes().mask = active.clearedChanges | context.changes().mask;
            active.close();
            if (tracer != null) {
                tracer.eventFinished(event);
            }
        }
    }

    @Override
    public boolean isWanted(Class<? extends DecisionEvent> type) {
        return network.isWantedByPacks(type);
    }

    @Override
    public boolean isWanted(Class<? extends OnDemandEvent> type, @Nullable String model) {
        return network.demand.includes(type, model);
    }

    @Override
    public void finishCall(boolean fireRules) {
        if (fireRules) {
            fireOrdinaryRules();
            if (session.watcher.expire()) {
                fireOrdinaryRules();
            }
        }
        session.unseen.settle();
        runner.reportThrown();
        runner.finishCall();
    }

    @Override
    public void rewind(int ticks) {
        session.watcher.rewind(Ticks.millis(ticks));
    }

    @Override
    public KieSession session() {
        if (host == null) {
            host = new HostSession(session, context);
        }
        return host.proxy;
    }

    @Override
    public DeclaredTypes declaredTypes() {
        return network.classes;
    }

    @Override
    public boolean hasRulesDue() {
        return session.drools.hasRulesDue();
    }

    @Override
    public SavedFacts saveFacts(Predicate<Object> adopted) {
        return new FactSaver(session).save(adopted);
    }

    /** A session that cannot be brought back exactly, as after the game has cleared its agenda, is made anew. */
    @Override
    public boolean restoreFacts(SavedFacts facts, IntPredicate changed) {
        FactRestorer restorer = new FactRestorer(facts, changed, session);
        AgendaRestorer.Result result = session.network == network ? restorer.restore(session, Map.of()) : null;
        if (result == null || !result.complete()) {
            WorldSession old = session;
            Map<String, Set<List<Long>>> fired = old.matchesOfRulesEditedIn(network);
            session = old.successor(network);
            runner = session.runner;
            stack = new ActiveEvent[0];
            result = restorer.restore(session, fired);
            if (host != null) {
                host.moveTo(session);
            }
            old.drools.kie().dispose();
        }
        return result.hasNewMatches();
    }

    @Override
    public void close() {
        session.drools.kie().dispose();
    }

    SessionView view() {
        return new SessionView(session, context);
    }

    void takeUp(RuleNetwork rules) {
        network = rules;
    }

    private void fireOrdinaryRules() {
        if (!runner.packsOff) {
            session.drools.fireRulesIfDue();
        }
    }

    /** Native rules and listeners still get the event, so that deaths and removals complete. */
    private boolean haltEvent() {
        ActiveEvent active = depth == 0 ? null : stack[depth - 1];
        if (active == null || active.firingRank < 0) {
            return false;
        }
        active.nextRank = Math.max(active.nextRank, network.ranking.firstNative);
        return true;
    }

    /** Through the interface, the call would search among the classes of all events. */
    private static boolean isSettled(Event event) {
        return event instanceof EntityEvent own ? own.isSettled() : event.isSettled();
    }

    private ActiveEvent push(Event event) {
        if (depth >= ConsequenceRunner.MAX_DEPTH) {
            runner.stopNesting(Arrays.asList(stack).subList(0, depth));
        }
        if (depth == stack.length) {
            stack = Arrays.copyOf(stack, depth + 1);
            stack[depth] = new ActiveEvent(new EventHandle(session.drools), network.ranking.byRank);
        }
        ActiveEvent active = stack[depth++];
        active.open(event);
        return active;
    }

    /** Moves to the first match of the next rule to fire below this rank, and returns whether there is one. */
    private boolean nextTurn(ActiveEvent active, EventRules rules, int limit) {
        int rank = skipToEligible(active);
        if (active.handle.isInserted() && isStale(active, rules, Math.min(rank, limit - 1))) {
            matchAgain(active, rules);
            rank = skipToEligible(active);
        }
        return rank < limit;
    }

    private int skipToEligible(ActiveEvent active) {
        for (; active.first < active.end; active.first++) {
            RankedRule rule = active.rule(active.first);
            if (isEligible(active, rule)) {
                return rule.rank;
            }
        }
        return Integer.MAX_VALUE;
    }

    private boolean isEligible(ActiveEvent active, RankedRule rule) {
        if (rule.rank < active.nextRank || !rule.enabled || active.isClosed(rule.group)) {
            return false;
        }
        if (rule.replaced) {
            return active.replacementFailed == rule || (runner.packsOff && active.replacementFinished != rule);
        }
        return rule.isNative || !runner.packsOff;
    }

    /** Whether something has changed that a rule up to this rank reads, so that it may have gained or lost a match. */
    private boolean isStale(ActiveEvent active, EventRules rules, int lastRank) {
        int changes = context.changes().mask | active.unseenChanges;
        if ((changes & rules.reads) != 0) {
            for (RankedRule rule : rules.readers(active.event())) {
                if (rule.rank > lastRank) {
                    break;
                }
                if ((rule.reads & changes) != 0 && isEligible(active, rule)) {
                    return true;
                }
            }
        }
        return !shortCuts;
    }

    private void matchAgain(ActiveEvent active, EventRules rules) {
        active.clearedChanges |= context.changes().mask;
        active.unseenChanges = 0;
        context.changes().mask = 0;
        session.match(active, rules);
    }

    private void takeTurn(ActiveEvent active, EventRules rules) {
        RankedRule rule = active.rule(active.first);
        int end = active.first + 1;
        while (end < active.end && active.rule(end) == rule) {
            end++;
        }
        // Failures of conditions are added last, and one of them abandons the rule.
        PendingMatch last = active.match(end - 1);
        boolean single = end == active.first + 1 || last.thrown() != null;
        boolean finished = single ? runner.fire(active, last) : fireEach(active, rules, end);
        active.nextRank = Math.max(active.nextRank, rule.rank + 1);
        active.unseenChanges |= CompiledRule.ANYTHING;
        if (finished) {
            active.replacementFinished = rule.replaces;
        } else {
            active.replacementFailed = rule.replaces;
        }
        // A replacement that failed leaves the group open for the native rule.
        if (finished || rule.replaces == null) {
            active.closeGroup(rule.group);
        }
    }

    /** Fires several matches of one rule: those that it had when its turn began, and that still hold. */
    private boolean fireEach(ActiveEvent active, EventRules rules, int end) {
        List<Waiting> matches = new ArrayList<>();
        MatchOrder order = session.drools.order();
        for (int i = active.first; i < end; i++) {
            MatchPath path = session.pathOf(active.match(i));
            List<Object> place =
                    order.keyOf(Objects.requireNonNull(active.match(i).match()));
            matches.add(new Waiting(active.match(i), new MatchKey(path), path, place));
        }
        Comparator<Waiting> byPlace = Comparator.comparing(Waiting::place, order);
        boolean oneBranch =
                matches.stream().map(each -> each.key.branch()).distinct().count() == 1;
        matches.sort(
                oneBranch
                        ? byPlace
                        : Comparator.comparing(Waiting::key, MatchKey.ACROSS_BRANCHES)
                                .thenComparing(byPlace));
        RankedRule rule = matches.get(0).match.rule();
        boolean finished = runner.fire(active, matches.get(0).match);
        for (int i = 1; finished && i < matches.size() && active.nextRank <= rule.rank; i++) {
            Waiting next = matches.get(i);
            boolean stale = !shortCuts || (rule.reads & (context.changes().mask | CompiledRule.ANYTHING)) != 0;
            if (next.key.entities().stream().allMatch(Entity::exists)) {
                PendingMatch match = !stale
                        ? next.match
                        : shortCuts && next.path.canRecheck()
                                ? session.recheck(active, next.match, next.key, next.path)
                                : findAgain(active, rules, rule, next.key);
                finished = match == null || runner.fire(active, match);
            }
        }
        return finished;
    }

    /** The match as it is now, or its condition's failure; null if it no longer holds. */
    private @Nullable PendingMatch findAgain(ActiveEvent active, EventRules rules, RankedRule rule, MatchKey key) {
        session.joins.restrictTo(shortCuts ? key.entities() : null);
        try {
            session.match(active, rules);
        } finally {
            session.joins.restrictTo(null);
        }
        // Later rules were offered the same few entities, so their matches are incomplete.
        active.unseenChanges = -1;
        for (int i = 0; i < active.end; i++) {
            PendingMatch match = active.match(i);
            if (match.rule() == rule && (match.thrown() != null || new MatchKey(session.pathOf(match)).isSame(key))) {
                return match;
            }
        }
        return null;
    }

    private record Waiting(PendingMatch match, MatchKey key, MatchPath path, List<Object> place) {}
}
