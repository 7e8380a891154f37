package dev.brawl.engine.replay;

import static dev.brawl.engine.replay.PlainJson.yamlOf;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.brawl.base.Names;
import dev.brawl.engine.state.Actor;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Models;
import dev.brawl.model.Problem;
import dev.brawl.support.TextFiles;
import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import dev.brawl.world.WorldSettings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lombok.extern.slf4j.Slf4j;

/** Writes what a recording has kept as a scenario, with a folder of the files that it needs. */
@Slf4j
final class ScenarioWriter {
    /** The steps take no more, which leaves room for the rest within the limit of a scenario. */
    private static final int MOST_CHARACTERS = 1_500_000;

    private static final int MOST_EXPECTED = 1000;

    /** The commands that have a step of their own, each with that step's name and its keys. */
    private static final Map<String, List<String>> STEPS = Map.of(
            "walk", List.of("walk", "x", "z"),
            "jump", List.of("jump"),
            "setKeys", List.of("keys", "held"),
            "attack", List.of("attack", "animation"),
            "animate", List.of("animate", "animation"),
            "block", List.of("block"),
            "idle", List.of("idle"),
            "camera", List.of("camera", "x", "y"));

    private final Recordings recordings;
    private final Path file;
    private final Path home;
    private final Path folder;
    private final CallJson json = new CallJson(id -> null);
    private final Map<Path, Snapshot> states = new LinkedHashMap<>();

    ScenarioWriter(Recordings recordings, Path file) {
        this.recordings = recordings;
        this.file = file;
        Path absolute = file.toAbsolutePath().normalize();
        home = absolute.resolveSibling("");
        folder = absolute.resolveSibling(title() + ".files");
    }

    void write(List<Recorder.Part> parts) {
        String steps = stepsOf(parts);
        for (int first = 1; steps.length() > MOST_CHARACTERS && first < parts.size(); first++) {
            steps = stepsOf(parts.subList(first, parts.size()));
        }
        // A state that cannot be saved is found before anything is written.
        Map<Path, byte[]> saves = new LinkedHashMap<>();
        states.forEach((path, state) -> saves.put(path, recordings.snapshots.bytesForReplay(state)));
        saves.forEach(TextFiles::replace);
        JsonObject stage = PlainJson.builder()
                .create()
                .toJsonTree(recordings.level.settings)
                .getAsJsonObject();
        JsonObject usual =
                PlainJson.builder().create().toJsonTree(WorldSettings.DEFAULT).getAsJsonObject();
        stage.entrySet()
                .removeIf(key -> key.getKey().equals("seed") || key.getValue().equals(usual.get(key.getKey())));
        List<Object> packs = recordings.rules().packs(folder);
        String text = "scenario: " + yamlOf(title()) + "\ntags: [recorded]\nseed: "
                + recordings.level.settings.getSeed() + "\n"
                + (packs.isEmpty() ? "" : "packs: " + listOf(packs) + "\n")
                + "models: " + listOf(models()) + "\n"
                + (recordings.level.models.runsScripts() ? "" : "scripts: false\n")
                + (recordings.hosted ? "hosted: true\n" : "")
                + (stage.isEmpty() ? "" : "stage: " + yamlOf(stage) + "\n")
                + "steps:\n" + steps + expectation();
        TextFiles.replace(file, text);
    }

    private String title() {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** The files that the models were read from, if those still give the same; otherwise a copy of the models. */
    private List<?> models() {
        Models models = recordings.level.models;
        try {
            List<Models> parts = models.sources().stream().map(Models::read).toList();
            Models again = Models.merge(parts);
            again = models.runsScripts() ? again : again.withoutScripts();
            boolean isModule = parts.size() == 1 && parts.get(0).all().size() > 1;
            if (!parts.isEmpty()
                    && (isModule || again.problems().stream().noneMatch(Problem::isError))
                    && ModelJson.hashOf(again).equals(ModelJson.hashOf(models))) {
                return models.sources();
            }
        } catch (BadInputException e) {
            log.debug("The models' files have gone", e);
        }
        Path copy = folder.resolve("models" + ModelJson.SUFFIX);
        TextFiles.replace(copy, ModelJson.write(models));
        return List.of(copy);
    }

    private String listOf(List<?> entries) {
        return entries.stream()
                .map(entry -> entry instanceof Path path ? pathOf(path) : yamlOf(entry.toString()))
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private String pathOf(Path path) {
        Path target = path.toAbsolutePath().normalize();
        Path from = home;
        try {
            // Below a linked folder, ".." leads somewhere else than its name says.
            from = target.startsWith(home) ? home : home.toRealPath();
        } catch (IOException e) {
            log.debug("{} has no real path", home, e);
        }
        Path written = Objects.equals(target.getRoot(), from.getRoot()) ? from.relativize(target) : target;
        return yamlOf(written.toString().isEmpty() ? "." : written.toString().replace(File.separatorChar, '/'));
    }

    private String stepsOf(List<Recorder.Part> parts) {
        states.clear();
        List<String> steps = new ArrayList<>(List.of(load(parts.get(0).start())));
        int waiting = 0;
        for (Recorder.Step step :
                parts.stream().flatMap(part -> part.steps().stream()).toList()) {
            if (step instanceof Recorder.Wait wait) {
                if (waiting > 0) {
                    steps.remove(steps.size() - 1);
                }
                waiting += wait.count();
                steps.add("wait: " + waiting);
                continue;
            }
            waiting = 0;
            if (step instanceof Recorder.Load load) {
                steps.add(load(load.state()));
            } else if (step instanceof Recorder.Failure failure) {
                steps.add("expect: {error: " + yamlOf("rule \"" + failure.rule() + "\"") + "}");
            } else {
                steps.add(stepOf((Recorder.Command) step));
            }
        }
        return steps.stream().map(step -> "  - " + step + "\n").collect(Collectors.joining());
    }

    private String load(Snapshot state) {
        Path save = folder.resolve((states.isEmpty() ? "start" : "state-" + states.size()) + ".save");
        states.put(save, state);
        return "load: " + pathOf(save);
    }

    private String stepOf(Recorder.Command command) {
        JsonArray arguments = json.write(command.command(), command.arguments());
        JsonObject keys = new JsonObject();
        if (command.subject() instanceof Entity entity) {
            keys.addProperty("entity", entity.getId());
        } else if (command.subject() instanceof Integer player) {
            keys.addProperty("player", player);
        }
        List<String> own = STEPS.get(command.command());
        // Only a call step reads a number whose exponent has three digits.
        if (own != null
                && own.size() == arguments.size() + 1
                && !arguments.toString().matches(".*E-?\\d{3}.*")) {
            IntStream.range(1, own.size()).forEach(i -> keys.add(own.get(i), arguments.get(i - 1)));
            return own.get(0) + ": " + yamlOf(keys);
        }
        keys.addProperty("command", command.command());
        if (!arguments.isEmpty()) {
            keys.add("with", arguments);
        }
        return "call: " + yamlOf(keys);
    }

    private String expectation() {
        JsonObject state = new JsonObject();
        state.addProperty("tick", recordings.level.now);
        addVariables(state, recordings.level.variables.copy());
        List<Actor> entities = recordings.level.population.all();
        return "  - expect:\n      world: " + yamlOf(state) + "\n" + (entities.isEmpty() ? "" : "      entities:\n")
                + entities.stream()
                        .limit(MOST_EXPECTED)
                        .map(entity -> "        " + yamlOf(entity.getId()) + ": " + yamlOf(stateOf(entity)) + "\n")
                        .collect(Collectors.joining());
    }

    private static JsonObject stateOf(Entity entity) {
        JsonObject state = new JsonObject();
        state.addProperty("health", entity.getHealth());
        if (!entity.getAnimation().isEmpty()) {
            state.addProperty("animation", entity.getAnimation());
        }
        state.addProperty("frame", entity.getFrame());
        state.addProperty("x", entity.getX());
        state.addProperty("y", entity.getY());
        state.addProperty("z", entity.getZ());
        state.addProperty("facing", Names.fold(entity.getFacing().name()));
        addVariables(state, entity.getVars());
        return state;
    }

    /** A text could be taken for a comparison, so only whole numbers and flags are expected. */
    private static void addVariables(JsonObject state, Map<String, Object> variables) {
        JsonObject plain = new JsonObject();
        variables.forEach((name, value) -> {
            if (value instanceof Integer number && !name.isBlank()) {
                plain.addProperty(name, number);
            } else if (value instanceof Boolean flag && !name.isBlank()) {
                plain.addProperty(name, flag);
            }
        });
        if (!plain.isEmpty()) {
            state.add("vars", plain);
        }
    }
}
