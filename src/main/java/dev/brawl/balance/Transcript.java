package dev.brawl.balance;

import dev.brawl.scenario.format.ScenarioFiles;
import dev.brawl.scenario.format.Values;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A fight that has been played, as the steps of a scenario. It never changes, so a search can branch from it. */
public record Transcript(
        Terms terms,
        long seed,
        List<String> models,
        int tick,
        String step,
        @Nullable Transcript earlier) {
    Transcript then(int now, String next) {
        return new Transcript(terms, seed, models, now, next, this);
    }

    /** Its YAML, with paths that start from this folder. */
    public String text(String title, Path folder) {
        List<String> lines = new ArrayList<>(List.of("scenario: " + Values.show(title)));
        if (seed != 0) {
            lines.add("seed: " + seed);
        }
        if (!terms.packs().isEmpty()) {
            List<String> packs = terms.packs().stream()
                    .map(pack -> pack.path() == null ? pack.name() : ScenarioFiles.written(pack.path(), folder))
                    .toList();
            lines.add("packs: " + Values.show(packs));
        }
        lines.add("stage: {width: " + Bout.SCREEN + "}");
        lines.add("models:");
        lines.add("  - " + Values.show(ScenarioFiles.written(terms.lineup().path, folder)));
        for (String name : Set.copyOf(models).stream().sorted().toList()) {
            String dummy = Lineup.DUMMIES.get(name);
            if (dummy != null && !terms.lineup().getModule().names().contains(name)) {
                lines.add("  - |\n" + dummy.indent(4).stripTrailing());
            }
        }
        lines.add("steps:");
        Deque<String> steps = new ArrayDeque<>();
        for (Transcript each = this; each.earlier != null; each = each.earlier) {
            steps.addFirst("  - " + each.step);
            if (each.tick > each.earlier.tick) {
                steps.addFirst("  - wait: " + (each.tick - each.earlier.tick));
            }
        }
        lines.addAll(steps);
        return String.join("\n", lines) + "\n";
    }
}
