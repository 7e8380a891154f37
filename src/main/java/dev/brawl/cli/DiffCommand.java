package dev.brawl.cli;

import dev.brawl.report.DiffText;
import dev.brawl.scenario.ScenarioRunner;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.diff.Comparison;
import dev.brawl.scenario.diff.Differ;
import dev.brawl.scenario.run.ScenarioLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code brawl diff}. */
@Command(
        name = "diff",
        description = "Run scenarios under two sets of packs, and show where each first differs, and why.")
final class DiffCommand extends Subcommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "PATH",
            description = "Scenario files or folders. Default: ./scenarios, or else the current folder.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--before",
            paramLabel = "PACK",
            description = "A pack of the first run, in place of any of its name. Repeatable.")
    private List<String> before = new ArrayList<>();

    @Option(names = "--after", paramLabel = "PACK", description = "The same for the second run.")
    private List<String> after = new ArrayList<>();

    @Mixin
    private SuiteOptions options;

    private int alike;
    private int different;
    private int uncompared;
    private int status;

    @Override
    public Integer call() {
        if (before.isEmpty() && after.isEmpty()) {
            throw usageError("name a pack with --before, --after or both");
        }
        ScenarioLoader loader = options.loader();
        // A pack that does not compile is one error, and not one for each scenario.
        Stream.of(before, after).map(Packs::find).forEach(loader::book);
        Differ differ = new Differ(loader, Packs.find(before), Packs.find(after), new ScenarioRunner(options.timeout));
        Suite suite = options.suite(SuiteOptions.orDefault(paths), loader).build();
        DiffText text = new DiffText(style());
        try (Progress progress = new Progress(brawl.terminal, suite::size)) {
            suite.map(differ::compare, Comparison::invalid, comparison -> {
                List<String> lines = text.lines(comparison);
                progress.step(!lines.isEmpty());
                lines.forEach(out()::println);
                count(comparison);
            });
        }
        out().println(alike + " alike, " + different + " different"
                + (uncompared == 0 ? "" : ", " + uncompared + " not compared"));
        return status;
    }

    private void count(Comparison comparison) {
        if (comparison.difference() != null) {
            different++;
            status = Math.max(status, 1);
        } else if (comparison.problems().isEmpty()) {
            alike++;
        } else {
            uncompared++;
            status = Math.max(status, Math.max(1, comparison.after().getOutcome().exitStatus));
        }
    }
}
