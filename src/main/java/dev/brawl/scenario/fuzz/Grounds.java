package dev.brawl.scenario.fuzz;

import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.scenario.Suite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lombok.RequiredArgsConstructor;

/** What a {@link Fuzzer} builds its fights on. Each source that is added gets an equal share of them. */
@RequiredArgsConstructor
public final class Grounds {
    private final List<List<Ground>> sources = new ArrayList<>();

    /** Whether given models get random header lines, as the built-in ones always do. */
    private final boolean varied;

    /** Adds the built-in cast. */
    public void addBuiltIn() {
        sources.add(List.of(Ground.builtIn()));
    }

    /** Adds model files and modules, which fight each other. */
    public void addModels(List<Path> paths) {
        sources.add(List.of(Ground.of(paths, varied)));
    }

    /**
     * Adds scenarios, whose models, packs, stages and steps each start some fights.
     *
     * @throws BadInputException if one does not load, or none is of use
     */
    public void addScenarios(Suite suite) {
        List<Ground> found = new ArrayList<>();
        suite.<Optional<Ground>>map(
                scenario -> Ground.of(scenario, varied),
                invalid -> {
                    throw new BadInputException(invalid.getProblems());
                },
                ground -> ground.ifPresent(found::add));
        if (found.isEmpty()) {
            throw new BadInputException(Problem.error(
                    "", 0, "none of these scenarios can start a fight: each expects an error or has no model"));
        }
        sources.add(found);
    }

    Ground pick(long seed) {
        List<Ground> source = sources.get(Math.floorMod(seed, sources.size()));
        return new Chance(~seed).among(source);
    }
}
