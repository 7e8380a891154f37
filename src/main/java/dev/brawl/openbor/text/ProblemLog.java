package dev.brawl.openbor.text;

import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The problems of one model or model list. Past a limit, further ones are not described. */
public final class ProblemLog {
    private static final int LIMIT = 100;

    public final List<Problem> problems = new ArrayList<>();
    private int warnings;
    private int errors;

    public void warn(Line line, Supplier<String> message) {
        add(++warnings, "warnings", line::warning, message);
    }

    public void error(Line line, Supplier<String> message) {
        add(++errors, "errors", line::error, message);
    }

    private void add(int count, String kind, Function<String, Problem> problem, Supplier<String> message) {
        if (count <= LIMIT) {
            // Messages quote the file, whose control characters must not reach a terminal.
            problems.add(problem.apply(message.get().replaceAll("\\p{Cc}", "?")));
        } else if (count == LIMIT + 1) {
            problems.add(problem.apply("more than " + LIMIT + " " + kind + "; the rest are not shown"));
        }
    }
}
