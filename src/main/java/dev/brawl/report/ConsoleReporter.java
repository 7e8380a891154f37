package dev.brawl.report;

import dev.brawl.drools.pack.PackSource;
import dev.brawl.model.Problem;
import dev.brawl.scenario.run.Outcome;
import dev.brawl.scenario.run.ScenarioResult;
import java.io.File;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lombok.RequiredArgsConstructor;

/** Prints each failure, and for a pass only what is doubtful in the scenario itself. */
@RequiredArgsConstructor
public final class ConsoleReporter implements Reporter {
    private final PrintWriter out;
    private final Style style;
    /** Whether to name passes too, and to print stack traces. */
    private final boolean verbose;

    private final Set<Problem> shownWarnings = new HashSet<>();
    private List<Problem> lastProblems = List.of();

    @Override
    public void report(ScenarioResult result) {
        if (result.isPassed()) {
            if (verbose) {
                out.println(FailureText.heading(result, style));
            }
            // A mistake in a pack, or in a scenario's own model text, may be why it passed.
            result.getWarnings().stream()
                    .filter(warning -> warning.file().equals(result.getFile().toString())
                            || (PackSource.isRuleFile(new File(warning.file()).getName())
                                    && shownWarnings.add(warning)))
                    .forEach(out::println);
            return;
        }
        // One broken pack or model fails every scenario that names it.
        if (result.getOutcome() == Outcome.INVALID && result.getProblems().equals(lastProblems)) {
            out.println(FailureText.heading(result, style) + style.faint(" (as above)"));
            return;
        }
        lastProblems = result.getProblems();
        out.println(FailureText.heading(result, style));
        FailureText.details(result, style).forEach(line -> out.println(line.isEmpty() ? "" : "  " + line));
        Throwable cause = result.getCause();
        if (verbose && cause != null) {
            cause.printStackTrace(out);
        }
        out.println();
        out.flush();
    }
}
