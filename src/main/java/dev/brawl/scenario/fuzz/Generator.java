package dev.brawl.scenario.fuzz;

import dev.brawl.scenario.ScenarioFiles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes one random fight on a ground. The same ground and seed give the same fight. */
final class Generator {
    private static final List<String> TRAITS =
            Ground.resource("traits.txt").lines().toList();
    private static final int MAX_RANDOM_STEPS = 60;

    /** Long enough for the usual death. */
    private static final Map<String, String> AFTERMATH = Map.of("wait", "5s");

    private Generator() {}

    static Fight fight(Ground ground, long seed) {
        Chance chance = new Chance(seed);
        Moves moves = new Moves(chance, ground);
        List<?> given = ground.fight().steps();
        int opening = chance.between(0, given.size());
        for (int i = 0; i < given.size(); i++) {
            moves.follow(given.get(i));
            if (i >= opening && chance.oneIn(2)) {
                moves.addRandom();
            }
        }
        for (int left = chance.between(5, MAX_RANDOM_STEPS); left > 0; left--) {
            moves.addRandom();
        }
        moves.follow(AFTERMATH);
        Fight fight =
                ground.fight().withSeed(seed).withStage(stage(ground, chance)).withSteps(moves.steps());
        return ground.varied()
                ? fight.withModels(fight.models().stream()
                        .map(model -> vary(model, chance))
                        .toList())
                : fight;
    }

    /** The fight with a last wait that is long enough for the dead to be overdue. */
    static Fight prolonged(Fight fight) {
        return fight.withSteps(Stream.concat(fight.steps().stream(), Stream.of(Map.of("wait", "40s")))
                .toList());
    }

    private static Map<?, ?> stage(Ground ground, Chance chance) {
        Map<Object, Object> stage = new LinkedHashMap<>(ground.fight().stage());
        if (chance.oneIn(4)) {
            int zmin = ground.settings().getZmin();
            int depth = ground.settings().getZmax() - zmin;
            int x = chance.between(0, ground.settings().getWidth());
            stage.putIfAbsent("pits", List.of(Moves.map("x", x, "z", zmin, "width", 80, "depth", depth)));
        }
        if (chance.oneIn(8)) {
            stage.putIfAbsent("lives", chance.between(1, 2));
        }
        if (chance.oneIn(12)) {
            stage.putIfAbsent("spawnOverride", chance.between(2, 6));
        }
        if (chance.oneIn(6)) {
            stage.putIfAbsent(chance.word("noHit noHurt healthCheat mpFromHits equalAirPause"), true);
        }
        return stage;
    }

    private static Object vary(Object model, Chance chance) {
        List<String> traits = Stream.generate(() -> chance.among(TRAITS))
                .limit(chance.between(0, 4))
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
