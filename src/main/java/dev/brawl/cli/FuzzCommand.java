package dev.brawl.cli;

import dev.brawl.check.PathContents;
import dev.brawl.report.ConsoleReporter;
import dev.brawl.report.Coverage;
import dev.brawl.report.CoverageReporter;
import dev.brawl.report.Tally;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.fuzz.FightSetups;
import dev.brawl.scenario.fuzz.Fuzzer;
import dev.brawl.scenario.run.ScenarioLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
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
            PathContents contents = PathContents.of(path);
            if (contents.hasScenarios()) {
                scenarios.add(path);
            } else {
                models.addAll(contents.models());
                packs.addAll(contents.packs());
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
            fuzzer.play(
                    seed,
                    fights,
                    result -> {
                        progress.step(!result.isPassed());
                        tally.report(result);
                    },
                    this::print);
        }
        summarise(tally);
        return tally.getFailed() == 0 ? 0 : 1;
    }

    private FightSetups setups(List<Path> models, List<Path> given, ScenarioLoader loader) {
        FightSetups setups = new FightSetups(vary);
        List<Path> scenarios = given;
        if (models.isEmpty() && given.isEmpty()) {
            setups.addBuiltIn();
            scenarios =
                    Stream.of(Path.of("scenarios")).filter(Files::isDirectory).toList();
        }
        if (!models.isEmpty()) {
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

    /** A clean run says nothing about a rule that it never reached. */
    private void summarise(Tally tally) {
        List<Coverage.Line> lines = tally.getCoverage().lines();
        lines.stream()
                .filter(line ->
                        line.scenarios() == 0 && (brawl.verbose || !line.rule().isNative()))
                .map(Coverage.Line::rule)
                .forEach(rule -> out().println(rule.file() + ":" + rule.line() + ": never fired: " + rule.name()));
        out().println("coverage: " + CoverageReporter.summary(lines));
        out().println(tally.show(style()));
    }
}
