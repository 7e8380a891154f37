package dev.brawl.check;

import dev.brawl.RuleBook;
import dev.brawl.drools.script.ScriptedModels;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.model.Problem;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.world.RuleInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;

/** One check of some files. They are read together, so that a rule's names are looked up among all their models. */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
public final class Check {
    /**
     * What a check has read, and what it found.
     *
     * @param rules those of the checked packs, without native and shipped ones
     * @param problems by file and line
     * @param unshown how many warnings were left out for each module that only scenarios name
     */
    public record Result(int models, int rules, int scenarios, List<Problem> problems, Map<Path, Integer> unshown) {

        public long errors() {
            return problems.stream().filter(Problem::isError).count();
        }

        public long warnings() {
            return problems.size() - errors();
        }

        /** The totals in one line, whose words never change, so that a script can read it. */
        public String summary() {
            return models + " models, " + rules + " rules, " + scenarios + " scenarios: " + errors() + " errors, "
                    + warnings() + " warnings";
        }
    }

    private final CheckInputs inputs;
    private final ScenarioLoader loader;
    private final KnownModels knownModels = new KnownModels();
    private final VariableLints variables = new VariableLints(PackCode.shipped());
    private final Set<PackName> named = new LinkedHashSet<>();
    /** Several scenarios can meet one fault, and spell the path of its file differently. */
    private final Map<List<Object>, Problem> problems = new LinkedHashMap<>();

    /** The warnings about each module that only scenarios name. */
    private final Map<Path, Set<List<Object>>> unshown = new TreeMap<>();

    private final Set<String> modelFiles = new HashSet<>();
    private final Set<Object> inScenarios = new HashSet<>();
    private int models;
    private int rules;
    private int scenarios;

    private record Loaded(List<Scenario> scenario, List<Problem> problems) {}

    /**
     * Checks these files, what is below these folders, and the packs and model files that their scenarios name.
     *
     * @param builders gives an empty builder for each rule book; it is not called if there are only models
     * @throws BadInputException if a path does not exist, or there is nothing to check
     */
    public static Result of(List<Path> paths, Supplier<RuleBook.Builder> builders) {
        Check check = new Check(new CheckInputs(paths), new ScenarioLoader(List.of(), builders));
        check.inputs.scenarios().forEach(file -> check.attempt(() -> check.readScenarios(file)));
        check.checkModels();
        check.checkPacks();
        List<Problem> sorted = new ArrayList<>(check.problems.values());
        sorted.sort(Comparator.comparing(Problem::file).thenComparing(Problem::line));
        Map<Path, Integer> unshown = new TreeMap<>();
        check.unshown.forEach((module, warnings) -> unshown.put(module, warnings.size()));
        return new Result(check.models, check.rules, check.scenarios, sorted, unshown);
    }

    private void readScenarios(Path file) {
        Suite suite = Suite.builder().path(file).loader(loader).build();
        suite.map(this::load, invalid -> new Loaded(List.of(), invalid.getProblems()), loaded -> {
            scenarios++;
            loaded.problems.forEach(this::reportOfModels);
            for (Scenario scenario : loaded.scenario) {
                knownModels.addOfScenario(scenario.getModels());
                named.addAll(scenario.getPacks());
                scenario.getModels().all().stream()
                        .filter(Model::hasScripts)
                        .map(Model::getFile)
                        .filter(modelFiles::add)
                        .forEach(model -> inScenarios.add(CheckInputs.identity(model)));
                variables.addScenario(file.toString(), scenario.getVariables());
            }
        });
    }

    private Loaded load(Scenario scenario) {
        List<Problem> found = new ArrayList<>(scenario.getModels().problems());
        try {
            List<Problem> ofPacks = loader.book(scenario.getPacks()).warnings();
            loader.bookFor(scenario).warnings().stream()
                    .filter(warning -> !ofPacks.contains(warning))
                    .forEach(found::add);
        } catch (BadInputException e) {
            found.addAll(e.getProblems());
        }
        return new Loaded(List.of(scenario), found);
    }

    /** Models written inside a scenario are left out: they often lack something on purpose. */
    private void checkModels() {
        loader.getLevelPaths().forEach(inputs::removeLevel);
        loader.getModelPaths().stream().sorted().forEach(inputs::addListedModel);
        List<Models> read = new ArrayList<>();
        inputs.modelReaders().forEach(reader -> attempt(() -> read.add(reader.get())));
        read.forEach(knownModels::add);
        ModelLints lints = new ModelLints(knownModels, this::reportOfModels);
        for (Models part : read) {
            part.problems().forEach(this::reportOfModels);

            checkScripts(part);
            models += part.all().size() + part.brokenNames().size();
            for (Model model : part.all()) {
                lints.check(model);
            }
        }
    }

    /** A scenario's own book says which scripts run in it, since its packs may port them or answer their commands. */
    private void checkScripts(Models part) {
        for (ScriptedModels scripts : ScriptedModels.of(
                part, model -> !inScenarios.contains(CheckInputs.identity(model.getFile())), command -> false)) {
            FileCheck.warningsOf(scripts).forEach(this::reportOfModels);
        }
    }

    private void checkPacks() {
        List<PackName> packs = List.copyOf(inputs.packs(named));
        Optional<RuleBook> together = bookOfAll(packs);
        together.ifPresent(this::checkBook);
        for (PackName name : packs) {
            attempt(() -> {
                if (together.isEmpty()) {
                    checkBook(loader.book(List.of(name)));
                }
                PackCode.of(name).ifPresent(pack -> {
                    pack.rules().forEach(rule -> new RuleLints(rule, knownModels, this::report).check());
                    variables.addPack(pack);
                });
            });
        }
        named.stream().filter(name -> name.path() == null).forEach(name -> variables.addShipped(name.name()));
        variables.check(this::report);
    }

    /** Each book builds the native rules again, so one serves all the packs, if they fit together and stay distinct. */
    private Optional<RuleBook> bookOfAll(List<PackName> packs) {
        if (packs.size() < 2) {
            return Optional.empty();
        }
        try {
            RuleBook book = loader.book(packs);
            long distinct = packRules(book).map(RuleInfo::pack).distinct().count();
            return distinct == packs.size() ? Optional.of(book) : Optional.empty();
        } catch (BadInputException e) {
            // The error may only be that two do not fit together, so each is loaded alone.
            return Optional.empty();
        }
    }

    private void checkBook(RuleBook book) {
        book.warnings().forEach(this::report);
        rules += (int) packRules(book).count();
    }

    private static Stream<RuleInfo> packRules(RuleBook book) {
        return book.rules().stream().filter(rule -> !rule.isNative());
    }

    private void attempt(Runnable part) {
        try {
            part.run();
        } catch (BadInputException e) {
            e.getProblems().forEach(this::report);
        }
    }

    /** A real module has hundreds of warnings, which would bury those about the pack that was asked for. */
    private void reportOfModels(Problem problem) {
        Optional<Path> module = problem.isError() ? Optional.empty() : inputs.unaskedModuleOf(problem.file());
        module.ifPresentOrElse(
                root -> unshown.computeIfAbsent(root, key -> new HashSet<>()).add(keyOf(problem)),
                () -> report(problem));
    }

    private void report(Problem problem) {
        problems.putIfAbsent(keyOf(problem), problem);
    }

    private static List<Object> keyOf(Problem problem) {
        return List.of(CheckInputs.identity(problem.file()), problem.line(), problem.message());
    }
}
