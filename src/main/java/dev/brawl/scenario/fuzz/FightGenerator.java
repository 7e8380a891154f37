package dev.brawl.scenario.fuzz;

import dev.brawl.scenario.format.ScenarioFiles;
import dev.brawl.support.TextFiles;
import dev.brawl.world.WorldSettings;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes one random fight from a setup. The same setup and seed give the same fight. */
final class FightGenerator {
    private static final List<String> TRAITS =
            TextFiles.resource(FightGenerator.class, "traits.txt").lines().toList();
    private static final int MAX_RANDOM_STEPS = 60;

    /** Long enough for the usual death. */
    private static final Map<String, String> FINAL_WAIT = Map.of("wait", "5s");

    private FightGenerator() {}

    static Fight fight(FightSetup setup, long seed) {
        RandomChoices random = new RandomChoices(seed);
        StepGenerator generator = new StepGenerator(random, setup);
        List<?> given = setup.fight().steps();
        int opening = random.between(0, given.size());
        for (int i = 0; i < given.size(); i++) {
            generator.follow(given.get(i));
            if (i >= opening && random.oneIn(2)) {
                generator.addRandom();
            }
        }
        for (int left = random.between(5, MAX_RANDOM_STEPS); left > 0; left--) {
            generator.addRandom();
        }
        generator.follow(FINAL_WAIT);
        Fight fight =
                setup.fight().withSeed(seed).withStage(stage(setup, random)).withSteps(generator.steps);
        return setup.varied()
                ? fight.withModels(fight.models().stream()
                        .map(model -> vary(model, random))
                        .toList())
                : fight;
    }

    /** The fight with a last wait that is long enough for the dead to be overdue. */
    static Fight prolonged(Fight fight) {
        return fight.withSteps(Stream.concat(fight.steps().stream(), Stream.of(Map.of("wait", "40s")))
                .toList());
    }

    private static Map<?, ?> stage(FightSetup setup, RandomChoices random) {
        Map<Object, Object> stage = new LinkedHashMap<>(setup.fight().stage());
        if (random.oneIn(4)) {
            int zmin = setup.settings().getZmin();
            int depth = setup.settings().getZmax() - zmin;
            int x = random.between(0, setup.settings().getWidth());
            stage.putIfAbsent("pits", List.of(StepGenerator.map("x", x, "z", zmin, "width", 80, "depth", depth)));
        }
        if (random.oneIn(3)) {
            stage.putIfAbsent(
                    "walls",
                    Stream.generate(() -> wall(setup.settings(), random))
                            .limit(random.between(1, 3))
                            .toList());
        }
        if (random.oneIn(8)) {
            Map<String, Object> ramp = area(setup.settings(), random);
            ramp.putAll(StepGenerator.map("leftHeight", random.among(0, 40), "rightHeight", random.among(0, 25)));
            stage.putIfAbsent("basemaps", List.of(ramp));
        }
        if (random.oneIn(8)) {
            stage.putIfAbsent("lives", random.between(1, 2));
        }
        if (random.oneIn(12)) {
            stage.putIfAbsent("spawnOverride", random.between(2, 6));
        }
        if (random.oneIn(6)) {
            stage.putIfAbsent(random.word("noHit noHurt healthCheat mpFromHits equalAirPause"), true);
        }
        return stage;
    }

    private static Map<String, Object> wall(WorldSettings settings, RandomChoices random) {
        Map<String, Object> wall = area(settings, random);
        wall.put("height", random.among(10, 30, 200, 3000));
        if (random.oneIn(2)) {
            wall.put(random.word("leftSlant rightSlant"), random.between(-30, 30));
        }
        return wall;
    }

    /** Near the middle of the screen, where fights start, and over the whole depth of the floor or the far part of it. */
    private static Map<String, Object> area(WorldSettings settings, RandomChoices random) {
        int depth = settings.getZmax() - settings.getZmin();
        return StepGenerator.map(
                "x", settings.getWidth() / 2 + random.between(-160, 120),
                "z", settings.getZmin(),
                "width", random.between(30, 80),
                "depth", random.among(depth, depth, depth / 2));
    }

    private static Object vary(Object model, RandomChoices random) {
        List<String> traits = Stream.generate(() -> random.among(TRAITS))
                .limit(random.between(0, 4))
                .toList();
        if (traits.isEmpty() || (model instanceof Path path && ScenarioFiles.isModule(path))) {
            return model;
        }
        if (model instanceof String text) {
            return text.replaceFirst("(?im)^(?=\\s*anim\\s)|\\z", String.join("\n", traits) + "\n");
        }
        Map<Object, Object> variant = new LinkedHashMap<>(model instanceof Map<?, ?> map ? map : Map.of("base", model));
        List<?> header = variant.get("header") instanceof List<?> lines ? lines : List.of();
        variant.put("header", Stream.concat(header.stream(), traits.stream()).toList());
        return variant;
    }
}
