package dev.brawl.engine;

import dev.brawl.event.Mark;
import dev.brawl.world.World;
import java.time.Duration;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** Runs ticks: the timers, a turn for each entity, then the movement of each. */
@RequiredArgsConstructor
final class Clock {
    /** About 58 days, which leaves room to add any timer that a model sets. */
    static final int LAST_TICK = 1_000_000_000;

    private static final long NANOS_PER_TICK = Duration.ofSeconds(1).toNanos() / World.TICKS_PER_SECOND;

    private final Engine engine;

    @Getter
    private boolean ticking;

    /** Whether a rule has ended the level, and so reset the clock, during this tick. */
    private boolean restarted;

    void advance(Duration elapsed) {
        if (elapsed.isNegative() || elapsed.toSeconds() > LAST_TICK / World.TICKS_PER_SECOND) {
            throw new IllegalArgumentException("a world cannot advance by " + elapsed);
        }
        engine.calls.runOutermost("advance()", () -> engine.level.spareNanos += elapsed.toNanos());
        while (engine.level.spareNanos >= NANOS_PER_TICK) {
            engine.level.spareNanos -= NANOS_PER_TICK;
            tick();
        }
    }

    void tick() {
        engine.calls.enter();
        try {
            engine.calls.requireOutermost("tick()");
            if (engine.level.now >= LAST_TICK) {
                throw new IllegalStateException("a level cannot run for more than " + LAST_TICK + " ticks");
            }
            run();
        } finally {
            engine.calls.leave();
        }
    }

    void restart() {
        engine.timers.rewind(engine.level.now);
        engine.level.now = 0;
        restarted = true;
    }

    private void run() {
        Population population = engine.population();
        Simulation simulation = engine.simulation();
        ticking = true;
        restarted = false;
        try {
            engine.timers.fireDue();
            for (int slot = 0; slot < population.extent() && !restarted; slot++) {
                Actor actor = population.at(slot);
                if (actor != null && actor.conduct.spawnTick != engine.level.now) {
                    takeTurn(actor, simulation);
                }
            }
            population.closeGaps();
            for (int slot = 0; slot < population.extent() && !restarted; slot++) {
                Actor actor = population.at(slot);
                if (actor != null) {
                    move(actor, simulation);
                }
            }
            engine.level.now += restarted ? 0 : 1;
        } finally {
            ticking = false;
        }
    }

    private void takeTurn(Actor actor, Simulation simulation) {
        engine.upkeep.checkLimits(actor);
        if (!actor.exists()) {
            return;
        }
        if (engine.isHeldStill(actor)) {
            engine.upkeep.postpone(actor);
            return;
        }
        engine.thinker.thinkIfDue(actor);
        if (actor.exists()) {
            engine.upkeep.expire(actor);
            simulation.act(actor);
        }
        if (actor.exists()) {
            engine.upkeep.recover(actor);
            simulation.drift(actor);
        }
    }

    private static void move(Actor actor, Simulation simulation) {
        simulation.move(actor);
        if (actor.is(Mark.BOUND) && actor.exists()) {
            Bindings.follow(actor);
        }
    }
}
