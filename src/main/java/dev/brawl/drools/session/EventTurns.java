package dev.brawl.drools.session;

import dev.brawl.drools.bridge.EventBranch;
import dev.brawl.drools.bridge.EventBranches;
import dev.brawl.drools.bridge.EventHandle;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.engine.state.Changes;
import dev.brawl.event.EntityEvent;
import dev.brawl.world.Event;
import dev.brawl.world.Tracer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gives each rule of an event one turn, by rank, and tests its conditions as that turn begins. Consequences run while
 * the session is idle, so a command in one can raise further events.
 */
final class EventTurns {
    /** With packs off, only listeners can take events this deep. They are turned off before the stack overflows. */
    private static final int LISTENER_DEPTH = ConsequenceRunner.MAX_DEPTH + 64;

    /** The stack is made anew after so many events. Once it is old, the collector makes each store of an event costly. */
    private static final int YOUNG_FOR = 1 << 14;

    private final WorldSession session;
    private final ConsequenceRunner runner;
    private final RankedRule[] byRank;
    private final Changes changes;
    private final DispatchContext context;
    private final JoinTurns joins;
    private ActiveEvent[] stack = {};
    private int depth;
    private int outermost;

    EventTurns(WorldSession session, DispatchContext context) {
        this.session = session;
        this.runner = session.runner;
        this.byRank = session.network.ranking.byRank;
        this.changes = context.changes();
        this.context = context;
        this.joins = new JoinTurns(session, context);
    }

    /** It is in several methods to keep its frame small, since events nest hundreds deep. */
    void dispatch(Event event) {
        EventRules rules = session.network.rulesFor(event);
        Tracer tracer = changes.tracer;
        if (rules.isEmpty() && tracer == null && goesUnnoticed()) {
            return;
        }
        ActiveEvent active = push(event, tracer);
        try {
            active.open(event, rules);
            if (rules.packs().size() > 0) {
                takeTurns(active, event, rules.packs(), false);
            }
            tellListeners(event);
            if (rules.natives().size() > 0) {
                takeTurns(active, event, rules.natives(), true);
            }
        } finally {
            pop(active, event, tracer);
        }
    }

    /** Ends the pack rules' turns, if an event rule is firing. Deaths and removals must still complete. */
    boolean halt() {
        ActiveEvent active = depth == 0 ? null : stack[depth - 1];
        if (active == null || active.firing == ActiveEvent.NO_RULE) {
            return false;
        }
        active.nextRank = Math.max(active.nextRank, session.network.ranking.firstNative);
        return true;
    }

    /** Puts the events under way among the session's objects. */
    void show() {
        if (depth > 0) {
            stack[depth - 1].handle.show();
        }
    }

    /** Whether an event that no rule is about could neither be seen nor be refused. */
    private boolean goesUnnoticed() {
        return !context.listeners().hasAny()
                && !session.drools.isExposed()
                && !session.matching
                && depth < ConsequenceRunner.MAX_DEPTH;
    }

    private void tellListeners(Event event) {
        runner.listenersOff |= depth >= LISTENER_DEPTH;
        if (!runner.listenersOff && context.listeners().tell(event)) {
            runner.hasFired = true;
        }
    }

    private void pop(ActiveEvent active, Event event, @Nullable Tracer tracer) {
        session.matching = false;
        depth--;
        active.handle.close();
        if (tracer != null) {
            tracer.eventFinished(event);
        }
    }

    private ActiveEvent push(Event event, @Nullable Tracer tracer) {
        if (session.matching) {
            throw new IllegalStateException("a condition cannot issue commands");
        }
        if (tracer != null) {
            tracer.eventStarted(event);
        }
        runner.reportThrown();
        if (depth >= ConsequenceRunner.MAX_DEPTH) {
            runner.stopNesting(Arrays.asList(stack).subList(0, depth));
        }
        if (depth == 0 && ++outermost % YOUNG_FOR == 0) {
            stack = new ActiveEvent[0];
        }
        if (depth == stack.length) {
            EventHandle handle = new EventHandle(session.drools, depth == 0 ? null : stack[depth - 1].handle);
            stack = Arrays.copyOf(stack, depth + 1);
            stack[depth] = new ActiveEvent(handle, new long[session.network.ranking.groupCount]);
        }
        return stack[depth++];
    }

    private void takeTurns(ActiveEvent active, Event event, EventBranches all, boolean natives) {
        EventBranches branches = all.narrowedTo(event);
        int place = 0;
        while ((place = nextTurn(active, event, branches, place, natives)) >= 0) {
            RankedRule rule = byRank[branches.get(place).rank];
            if (matchesOnce(branches, place)) {
                active.endTurn(rule, runner.fire(active, event, rule, null, branches, place));
            } else {
                joins.takeTurn(active, rule, branches, place);
            }
            // The consequence may have changed the property by which the branches were picked.
            EventBranches now = all.narrowedTo(event);
            place = now.equals(branches) ? place + 1 : now.placeOf(rule.rank + 1);
            branches = now;
        }
    }

    /** The first place from this one on whose rule may take its turn, and whose tests the event passes; or -1. */
    private int nextTurn(ActiveEvent active, Event event, EventBranches branches, int from, boolean natives) {
        for (int place = from;
                place < branches.size() && (natives ? !isSettled(event) : mayPacksGoOn(active));
                place++) {
            if (active.admits(byRank[branches.get(place).rank], runner.packsOff)) {
                session.matching = true;
                place = branches.nextPassed(place, event, active.handle);
                session.matching = false;
                if (Safeguards.hasThrown()) {
                    abandonThrowers(active);
                }
                if (place < branches.size() && active.admits(byRank[branches.get(place).rank], runner.packsOff)) {
                    return place;
                }
            }
        }
        return -1;
    }

    private boolean mayPacksGoOn(ActiveEvent active) {
        return !runner.packsOff && active.nextRank < session.network.ranking.firstNative;
    }

    /** Through the interface, the call would search among the classes of all events. */
    private static boolean isSettled(Event event) {
        return event instanceof EntityEvent own ? own.isSettled() : event.isSettled();
    }

    private static boolean matchesOnce(EventBranches branches, int place) {
        EventBranch branch = branches.get(place);
        return branch.isEventAlone() && (place + 1 == branches.size() || branches.get(place + 1).rank != branch.rank);
    }

    /** A condition that throws counts as false, and ends its rule's turn. */
    private void abandonThrowers(ActiveEvent active) {
        for (Safeguards.Thrown thrown : Safeguards.takeThrown()) {
            RankedRule rule = session.network.ranking.find(thrown);
            if (rule != null && active.admits(rule, runner.packsOff)) {
                runner.report(rule, thrown.line(), thrown.cause(), active.event());
                active.endTurn(rule, false);
            }
        }
    }
}
