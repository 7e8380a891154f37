package dev.brawl.scenario.fuzz;

import dev.brawl.scenario.format.ScenarioFiles;
import dev.brawl.scenario.format.Values;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import lombok.With;

/** A generated scenario, as maps, lists and values. Its one expectation is added as it is written. */
@With
record Fight(long seed, List<?> packs, Map<?, ?> stage, List<?> models, Object scripts, List<?> steps) {
    /** Its YAML, with paths that start from this folder. Each step is one line, and the expectation is the last. */
    String text(String title, Path folder) {
        List<String> lines = new ArrayList<>(List.of("scenario: " + Values.show(title)));
        if (seed != 0) {
            lines.add("seed: " + seed);
        }
        if (!packs.isEmpty()) {
            lines.add("packs: "
                    + Values.show(
                            packs.stream().map(pack -> written(pack, folder)).toList()));
        }
        if (!stage.isEmpty()) {
            Map<Object, Object> keys = new LinkedHashMap<>(stage);
            keys.replaceAll((key, value) -> written(value, folder));
            lines.add("stage: " + Values.show(keys));
        }
        if (!models.isEmpty()) {
            lines.add("models:");
            models.forEach(model -> addModel(lines, model, folder));
        }
        if (!scripts.equals(true)) {
            lines.add("scripts: " + Values.show(written(scripts, folder)));
        }
        lines.add("steps:");
        steps.forEach(step -> lines.add("  - " + (step instanceof Map<?, ?> ? unbraced(step) : step)));
        lines.add("  - expect: {invariants: true}");
        return String.join("\n", lines) + "\n";
    }

    /** The key of a step. */
    static String kind(Object step) {
        return String.valueOf(
                step instanceof Map<?, ?> map ? map.keySet().iterator().next() : step);
    }

    private static void addModel(List<String> lines, Object model, Path folder) {
        if (!(model instanceof Map<?, ?> variant)) {
            addValue(lines, "  - ", written(model, folder), "    ");
            return;
        }
        String margin = "  - ";
        for (Map.Entry<?, ?> entry : variant.entrySet()) {
            Object value = entry.getValue();
            if (value instanceof List<?> items && items.toString().contains("\n")) {
                value = items.stream().map(String::valueOf).collect(Collectors.joining("\n", "", "\n"));
            }
            addValue(lines, margin + entry.getKey() + ": ", written(value, folder), "      ");
            margin = "    ";
        }
    }

    private static void addValue(List<String> lines, String start, Object value, String indent) {
        if (value instanceof String text && text.contains("\n")) {
            lines.add(start + "|");
            text.strip().lines().filter(line -> !line.isBlank()).forEach(line -> lines.add(indent + line));
        } else {
            lines.add(start + Values.show(value));
        }
    }

    private static String unbraced(Object map) {
        String text = Values.show(map);
        return text.substring(1, text.length() - 1);
    }

    private static Object written(Object value, Path folder) {
        return value instanceof Path path ? ScenarioFiles.written(path, folder) : value;
    }
}
