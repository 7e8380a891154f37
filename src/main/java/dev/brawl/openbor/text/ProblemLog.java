package dev.brawl.openbor.text;

import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The problems of one model or model list. Past a limit, further ones are not described. */
public final class ProblemLog {
    private static final int LIMIT = 100;

    private final List<Problem> problems = new ArrayList<>();
    private int warnings;
    private int errors;

    public void warn(Line line, Supplier<String> message) {
        if (++warnings <= LIMIT) {
            problems.add(line.warning(printable(message.get())));
        } else if (warnings == LIMIT + 1) {
            problems.add(line.warning("more than " + LIMIT + " warnings; the rest are not shown"));
        }
    }

    public void error(Line line, Supplier<String> message) {
        if (++errors <= LIMIT) {
            problems.add(line.error(printable(message.get())));
        } else if (errors == LIMIT + 1) {
            problems.add(line.error("more than " + LIMIT + " errors; the rest are not shown"));
        }
    }

    public void addAll(List<Problem> more) {
        problems.addAll(more);
    }

    public List<Problem> all() {
        return problems;
    }

    /** Messages quote the file, whose control characters must not reach a terminal. */
    private static String printable(String message) {
        return message.replaceAll("\\p{Cc}", "?");
    }
}
