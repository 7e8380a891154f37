package dev.brawl.cli;

import dev.brawl.report.ConsoleReporter;
import dev.brawl.report.JUnitXmlReporter;
import dev.brawl.report.JsonReporter;
import dev.brawl.report.Reporter;
import dev.brawl.report.Tally;
import dev.brawl.report.html.HtmlReport;
import dev.brawl.report.html.Replay;
import dev.brawl.scenario.Shard;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.scenario.run.ScenarioResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code brawl test}. */
@Command(name = "test", description = "Run scenarios, and show those that fail.")
final class TestCommand extends Subcommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "PATH",
            description = "Scenario files or folders. Default: ./scenarios, or else the current folder.")
    private List<Path> paths = new ArrayList<>();

    @Mixin
    private SuiteOptions options;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            converter = Converters.ToShard.class,
            description = "Run part I of N, from 1.")
    private Shard shard = Shard.ALL;

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the results as JUnit XML.")
    private @Nullable Path junit;

    @Option(names = "--json", paramLabel = "FILE", description = "Write the results and the coverage as JSON.")
    private @Nullable Path json;

    @Option(
            names = "--html",
            paramLabel = "DIR",
            description = "Write a report for the browser, with a replay of each.")
    private @Nullable Path html;

    @Mixin
    private CoverageOptions coverage;

    @Option(names = "--update", description = "First rewrite failing and empty expectations to match what happens.")
    private boolean update;

    @Option(names = "--watch", description = "Run again whenever a scenario, model, script or pack is saved.")
    private boolean watch;

    @Override
    public Integer call() {
        if (update && watch) {
            throw usageError("--update with --watch would record every half-finished save");
        }
        OutputFiles.check(Stream.of(junit, json).filter(Objects::nonNull).toList(), file -> false);
        if (!watch) {
            return test(options.loader());
        }
        List<Path> watched = new ArrayList<>(SuiteOptions.orDefault(paths));
        Packs.find(options.packs).stream()
                .map(PackName::path)
                .filter(Objects::nonNull)
                .forEach(watched::add);
        new FileWatcher(brawl, watched, options::loader, this::test).run();
        return 0;
    }

    private int test(ScenarioLoader loader) {
        Suite suite = options.suite(SuiteOptions.orDefault(paths), loader)
                .shard(shard)
                .build();
        HtmlReport page = html == null ? null : new HtmlReport(html);
        if (update) {
            suite.update(this::announce);
        }
        Tally tally = new Tally();
        List<Reporter> reporters = reporters();
        try (Progress progress = new Progress(brawl.terminal, suite::size)) {
            Consumer<ScenarioResult> results = result -> {
                progress.step(!result.isPassed() || brawl.verbose);
                tally.report(result);
                reporters.forEach(reporter -> reporter.report(result));
            };
            if (page == null) {
                suite.test(results);
            } else {
                suite.map(scenario -> Replay.of(suite, scenario), Replay::none, replay -> {
                    results.accept(replay.result());
                    page.add(replay);
                });
                page.setWatched(watch);
                page.finish(tally.getCoverage());
            }
        }
        coverage.list(tally.getCoverage(), brawl.terminal);
        reporters.forEach(reporter -> reporter.finish(tally));
        boolean covered = coverage.check(tally.getCoverage(), brawl.terminal);
        out().println(tally.show(style()));
        return Math.max(tally.getExitStatus(), covered ? 0 : 1);
    }

    private List<Reporter> reporters() {
        List<Reporter> reporters = new ArrayList<>();
        reporters.add(new ConsoleReporter(out(), style(), brawl.verbose));

        if (junit != null) {
            reporters.add(new JUnitXmlReporter(junit));
        }
        if (json != null) {
            reporters.add(new JsonReporter(json));
        }
        return reporters;
    }

    private void announce(Suite.Update change) {
        ScenarioResult result = change.result();
        String verb = change.refusal().isEmpty() ? "updated" : "not updated";
        out().println(result.getFile() + ":" + result.getLine() + ": " + verb + ": " + result.getTitle());
        change.refusal().forEach(problem -> out().println("  " + problem));
    }
}
