package dev.brawl.report;

import dev.brawl.scenario.run.ScenarioResult;
import lombok.Getter;

/** The totals of a run. */
@Getter
public final class Tally implements Reporter {
    private final Coverage coverage = new Coverage();
    private int passed;

    /** Every scenario that did not pass, for whatever reason. */
    private int failed;

    /** That of the worst outcome. */
    private int exitStatus;

    @Override
    public void report(ScenarioResult result) {
        if (result.isPassed()) {
            passed++;
        } else {
            failed++;
        }
        exitStatus = Math.max(exitStatus, result.getOutcome().exitStatus());
        coverage.report(result);
    }

    /** The last line of a run. */
    @Override
    public String toString() {
        return passed + " passed, " + failed + " failed";
    }
}
