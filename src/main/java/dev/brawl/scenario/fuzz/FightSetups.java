package dev.brawl.scenario.fuzz;

import dev.brawl.model.BadInputException;
import dev.brawl.model.Models;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.format.ScenarioFiles;
import dev.brawl.support.BadInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lombok.RequiredArgsConstructor;

/** What a {@link Fuzzer} builds its fights on. Each source that is added gets an equal share of them. */
@RequiredArgsConstructor
public final class FightSetups {
    private final List<List<FightSetup>> sources = new ArrayList<>();

    /** Whether given models get random header lines, as the built-in ones always do. */
    private final boolean varied;

    /** Adds the built-in models. */
    public void addBuiltIn() {
        sources.add(List.of(FightSetup.builtIn()));
    }

    /** Adds model files and modules, which fight each other. */
    public void addModels(List<Path> paths) {
        Models models = Models.read(paths.toArray(Path[]::new));
        if (models.all().isEmpty() || paths.stream().noneMatch(ScenarioFiles::isModule)) {
            models.requireNoErrors();
        }
        if (models.all().isEmpty()) {
            throw BadInput.in(paths.get(0), "lists no model");
        }
        sources.add(List.of(FightSetup.of(models, paths, varied)));
    }

    /**
     * Adds scenarios, whose models, packs, stages and steps each start some fights.
     *
     * @throws BadInputException if one does not load, or none is of use
     */
    public void addScenarios(Suite suite) {
        List<FightSetup> found = new ArrayList<>();
        suite.<Optional<FightSetup>>map(
                scenario -> FightSetup.of(scenario, varied),
                invalid -> {
                    throw new BadInputException(invalid.getProblems());
                },
                setup -> setup.ifPresent(found::add));
        if (found.isEmpty()) {
            throw BadInput.of(
                    "none of these scenarios can start a fight: each expects an error, has no model, or is a recording");
        }
        sources.add(found);
    }

    FightSetup pick(long seed) {
        List<FightSetup> source = sources.get(Math.floorMod(seed, sources.size()));
        return new RandomChoices(~seed).among(source);
    }
}
