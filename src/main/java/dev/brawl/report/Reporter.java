package dev.brawl.report;

import dev.brawl.scenario.run.ScenarioResult;

/** Takes a run's results, in the scenarios' order and on one thread. It should keep little of each. */
public interface Reporter {
    /** One more scenario has ended. */
    default void report(ScenarioResult result) {}

    /** The last one has ended: writes whatever needed them all. */
    default void finish(Tally tally) {}
}
