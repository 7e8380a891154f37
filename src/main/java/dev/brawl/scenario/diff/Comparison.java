package dev.brawl.scenario.diff;

import dev.brawl.model.Problem;
import dev.brawl.scenario.run.ScenarioResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of one scenario under both sets of packs.
 *
 * @param difference null if the runs were alike, or could not be compared
 * @param problems why they could not
 */
public record Comparison(
        ScenarioResult before,
        ScenarioResult after,
        @Nullable Difference difference,
        List<Problem> problems) {
    /** Of a scenario that did not load. */
    public static Comparison invalid(ScenarioResult result) {
        return new Comparison(result, result, null, result.getProblems());
    }
}
