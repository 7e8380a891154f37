package dev.brawl.scenario.diff;

import dev.brawl.model.Problem;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.world.RuleInfo;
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
    /**
     * The first difference between two runs of one scenario.
     *
     * @param subject what differs there, such as {@code PainSelected of thug}
     */
    public record Difference(int tick, String subject, Side before, Side after) {
        /**
         * What one of the runs had there.
         *
         * @param likelyCauses the rules that only this run has, and that had fired by then; the likeliest cause is first
         */
        public record Side(String seen, List<RuleInfo> likelyCauses) {}
    }

    /** Of a scenario that did not load. */
    public static Comparison invalid(ScenarioResult result) {
        return new Comparison(result, result, null, result.getProblems());
    }
}
