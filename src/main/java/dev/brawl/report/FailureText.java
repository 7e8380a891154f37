package dev.brawl.report;

import dev.brawl.base.Names;
import dev.brawl.scenario.expect.Mismatch;
import dev.brawl.scenario.run.ScenarioResult;
import java.util.ArrayList;
import java.util.List;

/** Says why a scenario did not pass. */
public final class FailureText {
    /** How many differences of one scenario are worth showing. */
    private static final int MAX_MISMATCHES = 8;

    private static final int MAX_WARNINGS = 3;

    private FailureText() {}

    /** The place, the outcome and the title. */
    public static String heading(ScenarioResult result, Style style) {
        String outcome = result.isPassed()
                ? style.good("PASSED")
                : style.bad(result.getOutcome().name());
        return result.getFile() + ":" + result.getLine() + ": " + outcome + " " + style.strong(result.getTitle());
    }

    /** The first reason, on one line. */
    public static String summary(ScenarioResult result) {
        if (result.getMismatches().isEmpty()) {
            return result.getProblems().stream()
                    .flatMap(problem -> problem.toString().lines())
                    .findFirst()
                    .orElse("");
        }
        Mismatch first = result.getMismatches().get(0);
        return first.subject() + ": expected " + first.expected() + ", actual " + first.actual();
    }

    /** The differences at the first failed {@code expect}, and any error. Later differences usually follow from those. */
    public static List<String> reasons(ScenarioResult result, Style style) {
        List<String> lines = new ArrayList<>();
        List<Mismatch> all = result.getMismatches();
        List<Mismatch> shown = all.stream()
                .filter(each -> each.step() == all.get(0).step())
                .limit(MAX_MISMATCHES)
                .toList();
        for (Mismatch mismatch : shown) {
            lines.add(result.getFile() + ":" + mismatch.line() + ": " + mismatch.subject());
            lines.add("  expected: " + style.good(mismatch.expected()));
            lines.add("  actual:   " + style.bad(mismatch.actual()));
        }
        int more = all.size() - shown.size();
        if (more > 0) {
            lines.add("and " + Names.counted(more, "more difference") + " from line "
                    + all.get(shown.size()).line() + " on");
        }
        result.getProblems().forEach(problem -> problem.toString().lines().forEach(lines::add));
        if (!result.isPassed()) {
            result.getWarnings().stream()
                    .limit(MAX_WARNINGS)
                    .forEach(warning -> lines.add(style.faint(warning.toString())));
        }
        return lines;
    }

    /** The reasons, then the trace around the first difference. */
    public static List<String> details(ScenarioResult result, Style style) {
        List<String> lines = reasons(result, style);
        List<String> excerpt = new TraceTree(result.getTrace(), style, false).excerpt(result);
        if (!excerpt.isEmpty()) {
            lines.add("");
            lines.addAll(excerpt);
        }
        return lines;
    }
}
