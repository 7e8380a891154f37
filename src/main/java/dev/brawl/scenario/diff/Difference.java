package dev.brawl.scenario.diff;

import dev.brawl.world.RuleInfo;
import java.util.List;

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
