package dev.brawl.engine.state;

import dev.brawl.model.Model;
import java.util.HashMap;
import java.util.Map;

/** How often each script of each model has run. Only differences within one call matter, so no snapshot holds it. */
public final class ScriptRuns {
    private final Map<String, Map<String, int[]>> counts = new HashMap<>();

    /** Adds to the count, and gives it. */
    public int count(Model model, String hook, int more) {
        int[] count = counts.computeIfAbsent(model.getName(), key -> new HashMap<>())
                .computeIfAbsent(hook, key -> new int[1]);
        count[0] += more;
        return count[0];
    }
}
