package dev.brawl.check;

import dev.brawl.scenario.PackName;
import java.nio.file.Path;
import java.util.List;

/**
 * What a path holds, sorted as a check sorts it.
 *
 * @param models module lists and model files, with bases before their subclasses
 */
public record Contents(boolean hasScenarios, List<Path> models, List<PackName> packs) {
    /**
     * Looks at a file, a shipped pack's name, or all that is below a folder.
     *
     * @throws dev.brawl.model.BadInputException if there is no such path, or it holds nothing of these kinds
     */
    public static Contents of(Path path) {
        Inputs inputs = new Inputs();
        inputs.add(path);
        inputs.requireAny(List.of(path));
        return new Contents(!inputs.scenarios().isEmpty(), inputs.modelPaths(), List.copyOf(inputs.packs(List.of())));
    }
}
