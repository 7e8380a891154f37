package dev.brawl.check;

import dev.brawl.model.Problem;
import java.util.List;

/**
 * What a check has read, and what it found.
 *
 * @param rules those of the checked packs, without native and shipped ones
 * @param problems by file and line
 */
public record CheckResult(int models, int rules, int scenarios, List<Problem> problems) {
    /** How many of the problems are errors. */
    public long errors() {
        return problems.stream().filter(Problem::isError).count();
    }

    /** How many are warnings. */
    public long warnings() {
        return problems.size() - errors();
    }

    /** The totals in one line, whose words never change, so that a script can read it. */
    public String summary() {
        return models + " models, " + rules + " rules, " + scenarios + " scenarios: " + errors() + " errors, "
                + warnings() + " warnings";
    }
}
