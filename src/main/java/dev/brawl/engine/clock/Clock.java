package dev.brawl.engine.clock;

import dev.brawl.engine.dispatch.Calls;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.lifecycle.Removals;
import dev.brawl.engine.motion.Bindings;
import dev.brawl.engine.motion.Simulation;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.Population;
import dev.brawl.engine.state.Rests;
import dev.brawl.engine.state.TimerQueue;
import dev.brawl.event.Mark;
import dev.brawl.event.Thought;
import dev.brawl.event.Ticked;
import dev.brawl.event.TimerFired;
import dev.brawl.world.Saturating;
import dev.brawl.world.World;
import java.time.Duration;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Runs ticks: the timers, a turn for each entity, then the movement of each. */
@RequiredArgsConstructor
public final class Clock {
    /** About 58 days, which leaves room to add any timer that a model sets. */
    public static final int LAST_TICK = 1_000_000_000;

    private static final long NANOS_PER_TICK = Duration.ofSeconds(1).toNanos() / World.TICKS_PER_SECOND;

    /** A rest of fewer ticks costs more than it saves. */
    private static final int SHORTEST_REST = 2;

    /** How often a tick looks whether the ticks and thinks of an entity are still asked for. */
    private static final int WATCH_INTERVAL = 64;

    private final Level level;
    private final Calls calls;
    private final Events events;
    private final Upkeep upkeep;
    private final Thinker thinker;
    private final Simulation simulation;
    private final Bindings bindings;
    private final Removals removals;

    private boolean ticking;
    /** Whether a rule has ended the level, and so reset the clock, during this tick. */
    private boolean restarted;

    public void advance(Duration elapsed) {
        if (elapsed.isNegative() || elapsed.toSeconds() > LAST_TICK / World.TICKS_PER_SECOND) {
            throw new IllegalArgumentException("a world cannot advance by " + elapsed);
        }
        if (calls.journal != null) {
            calls.note(null, "advance");
        }
        calls.runOutermost("advance()", () -> level.spareNanos += elapsed.toNanos());
        while (level.spareNanos >= NANOS_PER_TICK) {
            level.spareNanos -= NANOS_PER_TICK;
            tick();
        }
    }

    public void tick() {
        if (calls.journal != null) {
            calls.note(null, "tick");
        }
        calls.enter();
        try {
            calls.requireOutermost("tick()");
            if (level.now >= LAST_TICK) {
                throw new IllegalStateException("a level cannot run for more than " + LAST_TICK + " ticks");
            }
            run();
        } finally {
            calls.leave();
        }
    }

    /**
     * Runs a tick, or up to so many at once if nothing at all would happen in them. It is for those who wait for a change,
     * between calls.
     */
    public void tickOrSkip(int most) {
        int end = Math.min(level.rests.firstBusyTick(), level.timers.firstDueTime());
        end = Math.min(Math.min(end, LAST_TICK), Saturating.add(level.now, most));
        boolean unseen = calls.journal == null && level.changes.tracer == null;
        if (end > level.now && unseen && events.isIdleUntil(end)) {
            level.now = end;
        } else {
            tick();
        }
    }

    /** A timer that is set during a tick goes off on a later one. */
    public void setTimer(@Nullable Actor owner, String name, int ticks) {
        if (ticks < 0) {
            throw new IllegalArgumentException("timer \"" + name + "\" cannot be set " + ticks + " ticks from now");
        }
        int dueTime = Saturating.add(level.now, ticking ? Math.max(1, ticks) : ticks);
        level.timers.schedule(owner, name, dueTime);
        if (level.changes.tracer != null) {
            level.changes.tracer.timerSet(owner, name, dueTime);
        }
    }

    public void cancelTimer(@Nullable Actor owner, String name) {
        if (level.changes.tracer != null && level.timers.isPending(owner, name)) {
            level.changes.tracer.timerCancelled(owner, name);
        }
        level.timers.cancel(owner, name);
    }

    public void endLevel() {
        removals.clear();
        level.timers.rewind(level.now);
        events.rewind(level.now);
        level.now = 0;
        level.setCompleted(false);
        restarted = true;
    }

    /** Makes up the counters of an entity that has rested. */
    public void catchUp(Actor actor, int missed, int nextTurn, int nextMove) {
        Upkeep.catchUp(actor, missed);
        Thinker.catchUp(actor, nextTurn);
        simulation.catchUp(actor, nextMove);
    }

    private void run() {
        ticking = true;
        restarted = false;
        try {
            fireTimers();
            if (level.changes.tracer != null && isWatched()) {
                // A tracer may ask for ticks and thinks at any time.
                level.rests.endAll();
            }
            if (level.rests.firstBusyTick() <= level.now) {
                takeTurns(level.population, level.rests);
                level.rests.closeGaps();
                moveAll(level.population, level.rests);
            }
            level.now += restarted ? 0 : 1;
        } finally {
            ticking = false;
            level.rests.turnsTaken = 0;
            level.rests.movesMade = 0;
        }
    }

    private boolean isWatched() {
        return events.isWanted(Ticked.class, null) || events.isWanted(Thought.class, null);
    }

    private void takeTurns(Population population, Rests rests) {
        boolean watched = isWatched();
        for (int slot = rests.skip(0); slot < population.extent() && !restarted; slot = rests.skip(slot + 1)) {
            Actor actor = population.at(slot);
            if (actor != null) {
                rests.turnsTaken = slot;
                actor.wake();
                takeTurn(actor, watched);
            }
        }
        rests.turnsTaken = Integer.MAX_VALUE;
    }

    private void moveAll(Population population, Rests rests) {
        simulation.beginMoves();
        for (int slot = rests.skip(0); slot < population.extent() && !restarted; slot = rests.skip(slot + 1)) {
            Actor actor = population.at(slot);
            if (actor != null) {
                rests.movesMade = slot;
                move(actor);
            }
        }
    }

    private void fireTimers() {
        int now = level.now;
        TimerQueue.Timer timer;
        while (now == level.now && (timer = level.timers.takeDue(now)) != null) {
            events.raise(new TimerFired(timer.owner(), timer.name(), now));
        }
    }

    private void takeTurn(Actor actor, boolean watched) {
        if (actor.readInt(Actor.SPAWN_TIME) == level.now) {
            return;
        }
        upkeep.checkLimits(actor);
        if (!actor.exists()) {
            return;
        }
        if (actor.isHeldStill()) {
            upkeep.postpone(actor);
            return;
        }
        if (watched && events.isWanted(Ticked.class, actor)) {
            events.raise(actor, new Ticked());
            if (!actor.exists()) {
                return;
            }
        }
        thinker.thinkIfDue(actor, watched);
        if (actor.exists()) {
            upkeep.expire(actor);
            simulation.act(actor);
        }
        if (actor.exists()) {
            upkeep.recover(actor);
            simulation.drift(actor);
        }
    }

    private void move(Actor actor) {
        simulation.move(actor);
        if (actor.is(Mark.BOUND) && actor.exists()) {
            bindings.follow(actor);
        }
        if (actor.settled && (!actor.watched || level.now % WATCH_INTERVAL == 0)) {
            restIfIdle(actor);
        }
    }

    private void restIfIdle(Actor actor) {
        if (!actor.exists() || actor.is(Mark.BOUND)) {
            return;
        }
        int soon = level.now + SHORTEST_REST;
        int end = simulation.restEnd(actor);
        end = end > soon ? Math.min(end, thinker.restEnd(actor)) : end;
        end = end > soon ? Math.min(end, upkeep.restEnd(actor)) : end;
        if (end <= soon) {
            return;
        }
        actor.watched = events.isWanted(Ticked.class, actor) || events.isWanted(Thought.class, actor);
        if (!actor.watched) {
            level.rests.begin(actor, end);
        }
    }
}
