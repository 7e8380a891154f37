package dev.brawl.cli;

import dev.brawl.scenario.Suite;
import dev.brawl.scenario.run.ScenarioLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options of every subcommand that runs scenarios. */
final class SuiteOptions {
    static final Path USUAL_FOLDER = Path.of("scenarios");

    @Option(
            names = "--pack",
            paramLabel = "PACK",
            description = "Add a pack to every scenario, after its own: a path or a shipped name. Repeatable.")
    List<String> packs = new ArrayList<>();

    @Option(
            names = "--filter",
            paramLabel = "TEXT",
            description = "Run only scenarios with this tag, or this text in their title. Repeatable.")
    private List<String> filters = new ArrayList<>();

    @Option(
            names = {"-j", "--jobs"},
            paramLabel = "N",
            converter = Converters.ToJobs.class,
            description = "Run this many at once. Default: one for each processor.")
    int jobs = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = Converters.ToTime.class,
            description = "Fail a scenario that runs longer, such as 5, 500ms or 2m. Default: 60 seconds.")
    Duration timeout = Suite.DEFAULT_TIMEOUT;

    /** With no path, the folder {@code scenarios} if there is one, or else the current folder. */
    static List<Path> orDefault(List<Path> paths) {
        return paths.isEmpty() ? List.of(Files.isDirectory(USUAL_FOLDER) ? USUAL_FOLDER : Path.of(".")) : paths;
    }

    ScenarioLoader loader() {
        return Packs.loader(packs);
    }

    Suite.SuiteBuilder suite(List<Path> paths, ScenarioLoader loader) {
        return Suite.builder()
                .paths(paths)
                .filters(filters)
                .jobs(jobs)
                .timeout(timeout)
                .loader(loader);
    }
}
