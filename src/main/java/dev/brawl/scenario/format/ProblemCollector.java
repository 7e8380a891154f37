package dev.brawl.scenario.format;

import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers the problems of independent parts, so that one run reports them all. */
public final class ProblemCollector {
    private static final int ENOUGH = 20;

    private final Set<Problem> found = new LinkedHashSet<>();

    public void attempt(Runnable part) {
        try {
            part.run();
        } catch (BadInputException e) {
            found.addAll(e.getProblems());
            if (found.size() >= ENOUGH) {
                throwIfAny();
            }
        }
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw new BadInputException(List.copyOf(found));
        }
    }
}
