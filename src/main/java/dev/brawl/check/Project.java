package dev.brawl.check;

import dev.brawl.drools.NativeSource;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.model.Model;
import dev.brawl.model.ModelText;
import dev.brawl.model.Models;
import dev.brawl.model.Problem;
import dev.brawl.openbor.text.ModuleFiles;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.format.ScenarioFiles;
import dev.brawl.scenario.format.ScenarioSource;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.support.TextFiles;
import dev.brawl.support.UnsavedFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import lombok.Getter;
import lombok.extern.slf4j.Slf4j;

/**
 * What a folder holds, sorted as {@link Check} sorts it: the surroundings in which a {@link FileCheck} judges one
 * file. What cannot be read is left out. Make a new one after files have changed.
 */
@Slf4j
public final class Project {
    final ScenarioLoader loader = new ScenarioLoader();
    /** The packs that have their source here, by their real paths. A check of one renews its entry. */
    final Map<Path, PackCode> packs = new ConcurrentHashMap<>();
    /** The variables that each scenario file sets. A check of one renews its entry. */
    final Map<Path, Map<String, Integer>> variables = new ConcurrentHashMap<>();

    final Set<PackName> named = new LinkedHashSet<>();
    /** The model files outside modules, with bases before their subclasses. */
    final List<Path> looseModels = new ArrayList<>();

    private final Set<Path> modelFiles = new HashSet<>();

    @Getter
    private final KnownModels models = new KnownModels();

    /** Reads what is below this folder, and the module that it is in. */
    public Project(Path root) {
        List<Path> places = new ArrayList<>(List.of(root));
        ModuleFiles files = new ModuleFiles();
        files.moduleAround(root).flatMap(files::findList).ifPresent(places::add);
        attempt(() -> read(new CheckInputs(places)));
    }

    private void read(CheckInputs inputs) {
        for (Path file : inputs.scenarios()) {
            attempt(() -> ScenarioSource.split(file, TextFiles.read(file))
                    .forEach(source -> attempt(() -> add(loader.load(source)))));
        }
        loader.getLevelPaths().forEach(inputs::removeLevel);
        loader.getModelPaths().stream().sorted().forEach(path -> attempt(() -> inputs.addListedModel(path)));
        inputs.modelReaders().forEach(reader -> attempt(() -> add(reader.get())));
        inputs.modelPaths().stream()
                .filter(path -> !ScenarioFiles.isModule(path))
                .forEach(looseModels::add);

        // A scenario with a mistake in it still says which files are packs.
        List<PackName> known = new ArrayList<>(named);
        loader.getPackPaths().stream()
                .filter(path -> PackSource.isRuleFile(ScenarioFiles.nameOf(path)) && Files.exists(path))
                .forEach(path -> known.add(new PackName(path.toString(), path)));
        for (PackName pack : inputs.packs(known)) {
            Path path = UnsavedFiles.realPath(Objects.requireNonNull(pack.path()));
            packs.put(path, PackCode.NONE);
            if (!NativeSource.isIn(path)) {
                attempt(() -> PackCode.of(pack).ifPresent(code -> packs.put(path, tried(code))));
            }
        }
    }

    /** Lints expect code that compiles. If they cannot read this pack, it fails here and not in another's check. */
    private static PackCode tried(PackCode code) {
        VariableLints lints = new VariableLints(name -> PackCode.NONE);
        lints.addPack(code);
        lints.check(warning -> {});
        return code;
    }

    private void add(Scenario scenario) {
        models.addOfScenario(scenario.getModels());
        named.addAll(scenario.getPacks());
        variables
                .computeIfAbsent(UnsavedFiles.realPath(scenario.getSource().file()), file -> new HashMap<>())
                .putAll(scenario.getVariables());
    }

    private void add(Models part) {
        models.add(part);
        Stream.concat(
                        part.all().stream().map(Model::getFile),
                        part.problems().stream().filter(Problem::isError).map(Problem::file))
                .forEach(file -> modelFiles.add(UnsavedFiles.realPath(Path.of(file))));
    }

    /** Most YAML and text files are not ours, so those are told by what they hold. */
    public SourceKind kindOf(Path file, String text) {
        String name = ScenarioFiles.nameOf(file);
        if (PackSource.isRuleFile(name) || name.endsWith(".dsl")) {
            return switch (PackSource.extensionOf(name)) {
                case ".drl" -> SourceKind.DRL;
                case ".dslr" -> SourceKind.SENTENCES;
                default -> SourceKind.OTHER_RULES;
            };
        } else if (ScenarioFiles.isYaml(name)) {
            return CheckInputs.SCENARIO_KEY.matcher(text).find() ? SourceKind.SCENARIOS : SourceKind.NONE;
        } else if (ScenarioFiles.isModelList(file)) {
            return SourceKind.MODEL_LIST;
        }
        return name.endsWith(".txt") && isModel(file, text) ? SourceKind.MODEL : SourceKind.NONE;
    }

    /** Levels can look like models. */
    private boolean isModel(Path file, String text) {
        if (loader.getLevelPaths().stream().map(UnsavedFiles::realPath).anyMatch(file::equals)) {
            return false;
        }
        return modelFiles.contains(file)
                || CheckInputs.IDLE_LINE.matcher(text).find()
                || (listAround(file).isEmpty()
                        && ModelText.of(text, file.toString(), 1).looksLikeModel());
    }

    static Optional<Path> listAround(Path file) {
        ModuleFiles files = new ModuleFiles();
        return files.moduleAround(file.resolveSibling("")).flatMap(files::findList);
    }

    /** The innermost pack that holds this rule file, or else the file itself. */
    public Path packOf(Path file) {
        Path folder = file.resolveSibling("");
        for (Path above = file; above != null; above = above.getParent()) {
            if (packs.containsKey(above)) {
                return above;
            }
        }
        return NativeSource.isIn(folder) || ScenarioFiles.nameOf(file).endsWith(".dsl") ? folder : file;
    }

    /** Whether this file is in a pack that is known already, so that a change of its text needs no new project. */
    public boolean hasRuleFile(Path file) {
        return PackSource.isRuleFile(ScenarioFiles.nameOf(file)) && packs.containsKey(packOf(file));
    }

    private static void attempt(Runnable part) {
        try {
            part.run();
        } catch (RuntimeException e) {
            // The check of that file reports it, when the file is opened.
            log.debug("Left out of the project", e);
        }
    }
}
