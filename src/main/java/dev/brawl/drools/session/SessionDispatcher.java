package dev.brawl.drools.session;

import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.engine.DispatchContext;
import dev.brawl.engine.Dispatcher;
import dev.brawl.engine.SavedFacts;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.drools.kiesession.consequence.DefaultKnowledgeHelper;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;

/**
 * Gives each rule of an event one turn, in rank order. Consequences run while the session is idle, so a command in
 * one can dispatch further events.
 */
final class SessionDispatcher implements Dispatcher {
    /** With packs off, only listeners can take events this deep. They are left out before the stack runs out. */
    private static final int LISTENER_DEPTH = ConsequenceRunner.MAX_DEPTH + 64;

    private final DispatchContext context;
    private final boolean plain;
    private RuleNetwork network;
    private WorldSession session;
    private ConsequenceRunner firings;
    private ActiveEvent[] frames = {};
    private int depth;

    private @Nullable HostSession host;

    /** A plain dispatcher takes no short cut and always matches again. Tests hold the usual one to its results. */
    SessionDispatcher(RuleNetwork network, DispatchContext context, boolean plain) {
        this.network = network;
        this.context = context;
        this.plain = plain;
        this.session = new WorldSession(network, context, plain);
        this.firings = session.firings;
        // A rule such as "when not Mark()" is due before any fact has changed.
        session.factsChanged = network.ranking.hasOrdinaryPackRules;
    }

    @Override
    public void dispatch(Event event) {
        if (session.isMatching()) {
            throw new IllegalStateException("a condition cannot issue commands");
        }
        EventRules rules = network.rulesFor(event);
        ActiveEvent frame = push(event);
        frame.clearedChanges = context.changes();
        context.setChanges(0);
        try {
            if (rules.entrances.length > 0 || session.watched) {
                session.insertEvent(frame, rules);
            }
            while (nextTurn(frame, rules, network.ranking.firstNative)) {
                takeTurn(frame, rules);
            }
            firings.listenersOff |= depth >= LISTENER_DEPTH;
            if (!firings.listenersOff) {
                context.notifyListeners(event);
            }
            frame.unseenChanges |= CompiledRule.ANYTHING;
            frame.nextRank = network.ranking.firstNative;
            while (!event.isSettled() && nextTurn(frame, rules, Integer.MAX_VALUE)) {
                takeTurn(frame, rules);
            }
        } finally {
            depth--;
            context.setChanges(frame.clearedChanges | context.changes());
            session.deleteEvent(frame);
            frame.close();
        }
    }

    @Override
    public void finishCall() {
        boolean held = host != null && host.takeHold();
        boolean due = session.factsChanged || session.getAgenda().hasPendingPropagations();
        if (due && !firings.packsOff && !held) {
            session.fireAllRules();
            session.factsChanged = false;
        }
        firings.reportThrown();
        firings.finishCall();
    }

    @Override
    public KieSession session() {
        if (host == null) {
            host = new HostSession(session, context);
        }
        return host.proxy;
    }

    @Override
    public SavedFacts saveFacts() {
        return FactSaver.save(new SessionFacts(session));
    }

    @Override
    public void restoreFacts(SavedFacts facts) {
        replaceSession(network, facts);
    }

    @Override
    public void close() {
        session.dispose();
    }

    SessionView view() {
        return new SessionView(session, context);
    }

    void reload(RuleNetwork rules) {
        if (context.isBusy()) {
            throw new IllegalStateException(
                    "rules cannot be reloaded from inside a rule or listener; do it between calls");
        }
        context.enter();
        try {
            replaceSession(rules, saveFacts());
        } finally {
            context.leave();
        }
    }

    private void replaceSession(RuleNetwork rules, SavedFacts facts) {
        WorldSession next = new WorldSession(rules, context, plain);
        new FactRestorer(next).restore(facts, session);
        if (host != null) {
            host.moveTo(next);
        }
        session.dispose();
        network = rules;
        session = next;
        firings = next.firings;
        frames = new ActiveEvent[0];
    }

    private ActiveEvent push(Event event) {
        if (depth >= ConsequenceRunner.MAX_DEPTH) {
            firings.stopNesting(Arrays.asList(frames).subList(0, depth));
        }
        if (depth == frames.length) {
            frames = Arrays.copyOf(frames, depth + 1);
            frames[depth] = new ActiveEvent(new DefaultKnowledgeHelper(session));
        }
        ActiveEvent frame = frames[depth++];
        frame.open(event);
        return frame;
    }

    /** Moves to the first match of the next rule to fire below this rank, and returns whether there is one. */
    private boolean nextTurn(ActiveEvent frame, EventRules rules, int limit) {
        int rank = skipToEligible(frame);
        if (frame.handle != null && isStale(frame, rules, Math.min(rank, limit - 1))) {
            matchAgain(frame, rules);
            rank = skipToEligible(frame);
        }
        return rank < limit;
    }

    private int skipToEligible(ActiveEvent frame) {
        for (; frame.first < frame.end; frame.first++) {
            RankedRule rule = frame.match(frame.first).rule();
            if (isEligible(frame, rule)) {
                return rule.rank;
            }
        }
        return Integer.MAX_VALUE;
    }

    private boolean isEligible(ActiveEvent frame, RankedRule rule) {
        if (rule.rank < frame.nextRank || !rule.enabled || frame.isClosed(rule.group)) {
            return false;
        }
        if (rule.replaced) {
            return frame.uncovered == rule || (firings.packsOff && frame.covered != rule);
        }
        return rule.isNative || !firings.packsOff;
    }

    /** Whether something has changed that a rule up to this rank reads, so that it may have gained or lost a match. */
    private boolean isStale(ActiveEvent frame, EventRules rules, int lastRank) {
        int changes = context.changes() | frame.unseenChanges;
        if ((changes & rules.reads) != 0) {
            for (RankedRule rule : rules.readers(frame.event())) {
                if (rule.rank > lastRank) {
                    break;
                }
                if ((rule.reads & changes) != 0 && isEligible(frame, rule)) {
                    return true;
                }
            }
        }
        return plain;
    }

    private void matchAgain(ActiveEvent frame, EventRules rules) {
        frame.clearedChanges |= context.changes();
        frame.unseenChanges = 0;
        context.setChanges(0);
        session.match(frame, rules);
    }

    private void takeTurn(ActiveEvent frame, EventRules rules) {
        RankedRule rule = frame.match(frame.first).rule();
        int end = frame.first + 1;
        while (end < frame.end && frame.match(end).rule() == rule) {
            end++;
        }
        // Failures of conditions are added last, and one of them abandons the rule.
        Match last = frame.match(end - 1);
        boolean single = end == frame.first + 1 || last.thrown() != null;
        boolean finished = single ? firings.fire(frame, last) : fireEach(frame, rules, end);
        frame.nextRank = rule.rank + 1;
        frame.unseenChanges |= CompiledRule.ANYTHING;
        if (finished) {
            frame.covered = rule.replaces;
        } else {
            frame.uncovered = rule.replaces;
        }
        // A replacement that failed leaves the group open for the native rule.
        if (finished || rule.replaces == null) {
            frame.closeGroup(rule.group);
        }
    }

    /** Fires several matches of one rule: those that it had when its turn began, and that still hold. */
    private boolean fireEach(ActiveEvent frame, EventRules rules, int end) {
        List<Waiting> matches = new ArrayList<>();
        for (int i = frame.first; i < end; i++) {
            Match match = frame.match(i);
            Recheck recheck = plain ? null : Recheck.of(Objects.requireNonNull(match.tuple()), session);
            matches.add(new Waiting(match, match.key(), recheck));
        }
        matches.sort((first, second) -> first.key.compareTo(second.key));
        RankedRule rule = matches.get(0).match.rule();
        boolean finished = firings.fire(frame, matches.get(0).match);
        for (int i = 1; finished && i < matches.size(); i++) {
            Waiting next = matches.get(i);
            boolean stale = plain || (rule.reads & (context.changes() | CompiledRule.ANYTHING)) != 0;
            if (next.key.entities().stream().allMatch(Entity::exists)) {
                Match match = !stale
                        ? next.match
                        : next.recheck == null
                                ? findAgain(frame, rules, rule, next.key)
                                : session.recheck(frame, next.match, next.key, next.recheck);
                finished = match == null || firings.fire(frame, match);
            }
        }
        return finished;
    }

    /** The match as it is now, or its condition's failure; null if it no longer holds. */
    private @Nullable Match findAgain(ActiveEvent frame, EventRules rules, RankedRule rule, Match.Key key) {
        session.joins.restrictTo(plain ? null : key.entities());
        try {
            session.match(frame, rules);
        } finally {
            session.joins.restrictTo(null);
        }
        // Later rules were offered the same few entities, so their matches are incomplete.
        frame.unseenChanges = -1;
        for (int i = 0; i < frame.end; i++) {
            Match match = frame.match(i);
            if (match.rule() == rule && (match.thrown() != null || match.key().isSame(key))) {
                return match;
            }
        }
        return null;
    }

    private record Waiting(
            Match match, Match.Key key, @Nullable Recheck recheck) {}
}
