package dev.brawl.scenario.fuzz;

import dev.brawl.base.Names;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.scenario.format.ScenarioData;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.support.TextFiles;
import dev.brawl.world.WorldSettings;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What random fights are built on: models, packs, a stage, and perhaps steps to play along with.
 *
 * @param varied whether its models get random header lines
 */
record FightSetup(Fight fight, List<Model> models, WorldSettings settings, boolean varied) {
    /** A scenario, without its expectations. None if it is hosted, has no model, or has a step that no fight may have. */
    static Optional<FightSetup> of(Scenario scenario, boolean varied) {
        Map<String, @Nullable Object> data = ScenarioData.of(scenario.getSource());
        List<?> steps = list(data.get("steps"));
        if (scenario.isHosted()
                || scenario.getModels().all().isEmpty()
                || steps.stream().anyMatch(FightSetup::isUnfit)) {
            return Optional.empty();
        }
        Fight fight = new Fight(
                0,
                list(data.get("packs")),
                data.get("stage") instanceof Map<?, ?> stage ? stage : Map.of(),
                list(data.get("models")),
                scripts(data, scenario),
                steps.stream()
                        .filter(step -> !Fight.kind(step).equals("expect"))
                        .toList());
        return Optional.of(
                new FightSetup(fight, List.copyOf(scenario.getModels().all()), scenario.getSettings(), varied));
    }

    /** Models that fight each other on the default stage. The entries say where they are, as a scenario would. */
    static FightSetup of(Models models, List<?> entries, boolean varied) {
        Fight fight = new Fight(0, List.of(), Map.of(), entries, true, List.of());
        return new FightSetup(fight, List.copyOf(models.all()), WorldSettings.DEFAULT, varied);
    }

    /** One model of each kind, for a pack that is about no model in particular. */
    static FightSetup builtIn() {
        String[] texts = TextFiles.resource(FightSetup.class, "cast.txt").split("(?m)^(?=name )", -1);
        return of(Models.parse(texts).requireNoErrors(), List.of(texts), true);
    }

    /** A fight is saved in another folder, so it must name the scenario's folder for its models' scripts. */
    private static Object scripts(Map<String, @Nullable Object> data, Scenario scenario) {
        Object given = Objects.requireNonNullElse(data.get("scripts"), true);
        boolean named = Names.fold(String.valueOf(data.get("models"))).contains("script");
        return named && given.equals(true) ? scenario.getSource().folder() : given;
    }

    private static boolean isUnfit(Object step) {
        Object value = step instanceof Map<?, ?> map ? map.get(Fight.kind(step)) : null;
        return switch (Fight.kind(step)) {
            case "load", "call", "repeat" -> true;
            case "wait" -> value instanceof Map;
            case "expect" -> value instanceof Map<?, ?> keys && keys.containsKey("error");
            default -> false;
        };
    }

    private static List<?> list(@Nullable Object value) {
        return value instanceof List<?> items ? items : List.of();
    }
}
