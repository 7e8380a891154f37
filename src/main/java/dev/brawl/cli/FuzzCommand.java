package dev.brawl.cli;

import dev.brawl.check.CheckInputs;
import dev.brawl.report.ConsoleReporter;
import dev.brawl.report.Coverage;
import dev.brawl.report.Tally;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.fuzz.FightSetups;
import dev.brawl.scenario.fuzz.Fuzzer;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.scenario.run.ScenarioResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code brawl fuzz}. */
@Command(name = "fuzz", description = "Play random fights against the life-cycle invariants, and shrink what fails.")
final class FuzzCommand extends Subcommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "PATH",
            description =
                    "Models, modules, packs, and scenarios to build on. Default: a built-in cast and ./scenarios.")
    private List<Path> paths = new ArrayList<>();

    @Mixin
    private SuiteOptions options;

    @Option(
            names = {"-n", "--fights"},
            paramLabel = "N",
            description = "Play this many. Default: 1000.")
    private int fights = 1000;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The first fight's seed; the others count on. Default: 1.")
    private long seed = 1;

    @Option(names = "--vary", description = "Give models random header lines, such as nodieblink or summonkill.")
    private boolean vary;

    @Option(
            names = {"-o", "--out", "--output"},
            paramLabel = "DIR",
            description = "Save failures here. Default: fuzz-failures.")
    private Path folder = Path.of("fuzz-failures");

    @Override
    public Integer call() {
        if (fights < 1) {
            throw usageError("--fights must be 1 or more");
        }
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw usageError(folder + " is a file; name a folder for the failures");
        }
        ScenarioLoader loader = Packs.loader(List.of());
        List<Path> scenarios = new ArrayList<>();
        List<Path> models = new ArrayList<>();
        List<PackName> packs = new ArrayList<>();
        for (Path path : paths) {
            CheckInputs contents = new CheckInputs(List.of(path));
            if (!contents.scenarios().isEmpty()) {
                scenarios.add(path);
            } else {
                models.addAll(contents.modelPaths());
                packs.addAll(contents.packs(List.of()));
            }
        }
        packs.addAll(Packs.find(options.packs));
        loader.book(packs);
        Fuzzer fuzzer = Fuzzer.builder()
                .setups(setups(models, scenarios, loader))
                .packs(packs)
                .loader(loader)
                .folder(folder)
                .timeout(options.timeout)
                .jobs(options.jobs)
                .build();
        Tally tally = new Tally();
        try (Progress progress = new Progress(brawl.terminal, () -> fights)) {
            Consumer<ScenarioResult> results = result -> {
                progress.step(!result.isPassed());
                tally.report(result);
            };
            fuzzer.play(seed, fights, results, this::print);
        }
        summarise(tally);
        return tally.getFailed() == 0 ? 0 : 1;
    }

    private FightSetups setups(List<Path> models, List<Path> given, ScenarioLoader loader) {
        FightSetups setups = new FightSetups(vary);
        boolean builtIn = models.isEmpty() && given.isEmpty();
        List<Path> scenarios =
                builtIn && Files.isDirectory(SuiteOptions.USUAL_FOLDER) ? List.of(SuiteOptions.USUAL_FOLDER) : given;
        if (builtIn) {
            setups.addBuiltIn();
        } else if (!models.isEmpty()) {
            setups.addModels(models);
        }
        if (!scenarios.isEmpty()) {
            setups.addScenarios(options.suite(scenarios, loader).build());
        }
        return setups;
    }

    private void print(Fuzzer.Finding finding) {
        out().println("The fight of seed " + finding.seed() + " failed. Shrunk from " + finding.stepsBefore()
                + " steps to " + finding.steps() + ", it is saved as "
                + finding.result().getFile());
        new ConsoleReporter(out(), style(), brawl.verbose).report(finding.result());
    }

    /** The rules that never fired are listed, since passing fights prove nothing about them. */
    private void summarise(Tally tally) {
        List<Coverage.Line> lines = tally.getCoverage().lines();
        Coverage.neverFired(lines, brawl.verbose).forEach(out()::println);
        out().println("coverage: " + Coverage.summary(lines));
        out().println(tally.show(style()));
    }
}
