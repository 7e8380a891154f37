package dev.brawl.report;

import dev.brawl.scenario.run.ScenarioResult;
import lombok.Getter;

/** The totals of a run. */
@Getter
public final class Tally {
    private final Coverage coverage = new Coverage();
    private int passed;

    /** Every scenario that did not pass, for whatever reason. */
    private int failed;

    /** That of the worst outcome. */
    private int exitStatus;

    public void report(ScenarioResult result) {
        if (result.isPassed()) {
            passed++;
        } else {
            failed++;
        }
        exitStatus = Math.max(exitStatus, result.getOutcome().exitStatus);
        coverage.report(result);
    }

    /** The totals, in green or in red. */
    public String show(Style style) {
        return failed == 0 ? style.good(toString()) : style.bad(toString());
    }

    /** The last line of a run. */
    @Override
    public String toString() {
        return passed + " passed, " + failed + " failed";
    }
}
