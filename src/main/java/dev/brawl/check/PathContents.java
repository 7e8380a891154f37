package dev.brawl.check;

import dev.brawl.scenario.format.PackName;
import java.nio.file.Path;
import java.util.List;

/**
 * What a path holds, sorted as a check sorts it.
 *
 * @param models module lists and model files, with bases before their subclasses
 */
public record PathContents(boolean hasScenarios, List<Path> models, List<PackName> packs) {
    /**
     * Looks at a file, a shipped pack's name, or all that is below a folder.
     *
     * @throws dev.brawl.model.BadInputException if there is no such path, or it holds nothing of these kinds
     */
    public static PathContents of(Path path) {
        CheckInputs inputs = new CheckInputs(List.of(path));
        return new PathContents(
                !inputs.scenarios().isEmpty(), inputs.modelPaths(), List.copyOf(inputs.packs(List.of())));
    }
}
