package dev.brawl.check;

import dev.brawl.drools.BuiltInRules;
import dev.brawl.drools.ModelScriptPacks;
import dev.brawl.drools.NativeSource;
import dev.brawl.drools.PackLoader;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.drools.script.ScriptTranslator;
import dev.brawl.drools.script.ScriptedModels;
import dev.brawl.model.BadInputException;
import dev.brawl.model.ModelText;
import dev.brawl.model.Models;
import dev.brawl.model.Problem;
import dev.brawl.scenario.format.LruCache;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.format.ScenarioSource;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.world.RuleInfo;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import lombok.RequiredArgsConstructor;

/**
 * What {@link Check} says about one file of a project, quickly enough for an editor. Packs are compiled, but no class
 * of theirs is loaded, since a rule book would work out their {@code salience}. Use it on one thread.
 */
@RequiredArgsConstructor
public final class FileCheck {
    private final ClassLoader classes = BuiltInRules.defaultLoader();
    private final Function<String, PackCode> shipped = PackCode.shipped();
    private final LruCache<String, List<Problem>> scriptWarnings = new LruCache<>(16);

    /** What the compiler remembers of each pack's sound rules, so that an edit compiles only what it has changed. */
    private final LruCache<Path, Set<String>> passed = new LruCache<>(16);

    /** Where translated scripts are kept. Half-typed packs are not worth keeping. */
    private final Path cache;

    /**
     * The problems of a file, and of the files that are read with it.
     *
     * @param file its real path, which need not exist yet
     */
    public List<Problem> check(Project project, Path file, String text) {
        Set<Problem> found = new LinkedHashSet<>();
        attempt(found, () -> {
            switch (project.kindOf(file, text)) {
                case DRL, SENTENCES, OTHER_RULES -> checkPack(project, file, text, found);
                case SCENARIOS -> checkScenarios(project, file, text, found);
                case MODEL -> checkModel(project, file, text, found);
                case MODEL_LIST -> Models.read(file).problems().forEach(only(file, found));
                case NONE -> {}
            }
        });
        return List.copyOf(found);
    }

    private void checkPack(Project project, Path file, String text, Set<Problem> found) {
        Path path = project.packOf(file);
        if (NativeSource.isIn(path)) {
            compile(List.of(packs -> packs.addPath(path)));
            return;
        }
        PackSource source = sourceOf(path, file, text);
        CompiledPack compiled = PackLoader.check(source, classes, passed.get(path, HashSet::new));
        BuiltInRules.rules(List.of(compiled));
        compiled.warnings().forEach(warning -> found.add(CompiledPack.locate(source.folder(), warning)));
        PackCode code = PackCode.of(source, project.packs.getOrDefault(path, PackCode.NONE));
        code.rules().forEach(rule -> new RuleLints(rule, project.getModels(), found::add).check());
        project.packs.put(path, code);
        checkVariables(project, only(file, found));
    }

    /** A file that has never been saved is not in its folder yet. */
    private static PackSource sourceOf(Path pack, Path file, String text) {
        if (Files.exists(file)) {
            return PackSource.read(pack);
        }
        PackSource alone = PackSource.ofText(String.valueOf(file.getFileName()), text);
        return new PackSource(alone.name(), file.getParent() + File.separator, alone.files(), List.of());
    }

    private void checkVariables(Project project, Consumer<Problem> report) {
        VariableLints lints = new VariableLints(shipped);
        project.variables.forEach((file, variables) -> lints.addScenario(file.toString(), variables));
        project.packs.values().forEach(lints::addPack);
        project.named.stream().filter(name -> name.path() == null).forEach(name -> lints.addShipped(name.name()));
        lints.check(report);
    }

    private void checkScenarios(Project project, Path file, String text, Set<Problem> found) {
        LruCache<List<PackName>, List<CompiledPack>> compiled = new LruCache<>(32);
        Map<String, Integer> variables = new HashMap<>();
        for (ScenarioSource source : ScenarioSource.split(file, text)) {
            attempt(found, () -> {
                Scenario scenario = project.loader.load(source);
                scenario.getVariables().forEach(variables::putIfAbsent);
                scenario.getModels().problems().forEach(only(file, found));
                verify(scenario, compiled.get(scenario.getPacks(), () -> compileNamed(scenario.getPacks())));
            });
        }
        project.variables.put(file, variables);
        if (!variables.isEmpty()) {
            checkVariables(project, only(file, found));
        }
    }

    /** Scripts take long to compile, so that is done only if the scenario has a name that the packs lack. */
    private void verify(Scenario scenario, List<CompiledPack> packs) {
        List<RuleInfo> rules = BuiltInRules.rules(packs);
        try {
            scenario.verify(rules);
        } catch (BadInputException e) {
            if (!scenario.getModels().runsScripts()) {
                throw e;
            }
            scenario.verify(
                    BuiltInRules.rules(new ModelScriptPacks(classes, cache).aheadOf(packs, scenario.getModels())));
        }
    }

    private List<CompiledPack> compileNamed(List<PackName> names) {
        List<Consumer<PackLoader>> requests = new ArrayList<>();
        for (PackName name : names) {
            Path path = name.path();
            requests.add(path == null ? packs -> packs.addNamed(name.name()) : packs -> packs.addPath(path));
        }
        return compile(requests);
    }

    private List<CompiledPack> compile(List<Consumer<PackLoader>> requests) {
        return new PackLoader(classes, null).load(requests);
    }

    private void checkModel(Project project, Path file, String text, Set<Problem> found) {
        Models models = Project.listAround(file)
                .map(list -> Models.readListed(list, file))
                .filter(listed ->
                        !listed.names().isEmpty() || !listed.brokenNames().isEmpty())
                .orElseGet(() -> readLoose(project, file, text));
        found.addAll(models.problems());
        models.all().forEach(new ModelLints(project.getModels(), found::add)::check);
        for (ScriptedModels scripts : ScriptedModels.of(models, model -> true, command -> false)) {
            found.addAll(scriptWarnings.get(scripts.prefix() + scripts.digest(), () -> warningsOf(scripts)));
        }
    }

    private static Models readLoose(Project project, Path file, String text) {
        if (!Files.exists(file)) {
            return Models.parse(ModelText.of(text, file.toString(), 1));
        }
        List<Path> files = new ArrayList<>(ModelText.read(file).isSubclass() ? project.looseModels : List.of());
        files.add(file);
        return Models.read(files.toArray(Path[]::new));
    }

    static List<Problem> warningsOf(ScriptedModels scripts) {
        PackSource pack = ScriptTranslator.translate(scripts);
        return pack.warnings().stream()
                .map(warning -> CompiledPack.locate(pack.folder(), warning))
                .toList();
    }

    /** Keeps the problems that are in this file. */
    private static Consumer<Problem> only(Path file, Set<Problem> found) {
        Map<String, Boolean> same = new HashMap<>();
        return problem -> {
            if (same.computeIfAbsent(
                    problem.file(), other -> CheckInputs.identity(other).equals(CheckInputs.identity(file)))) {
                found.add(problem);
            }
        };
    }

    private static void attempt(Set<Problem> found, Runnable part) {
        try {
            part.run();
        } catch (BadInputException e) {
            found.addAll(e.getProblems());
        }
    }
}
