package dev.brawl.scenario.trace;

import dev.brawl.scenario.format.Step;
import dev.brawl.world.Tracer;
import dev.brawl.world.World;

/** Watches one run of a scenario, on the thread that runs it. It may read the world, and must change nothing. */
public interface RunObserver extends Tracer {
    /** The world exists, and no step has run. */
    default void started(World world) {}

    default void stepStarted(Step step) {}

    /** A {@code wait} has run one more tick. */
    default void ticked() {}

    /** The run is over. The world is closed when this returns. */
    default void finished() {}
}
