package dev.brawl.cli;

import dev.brawl.base.Names;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.run.ScenarioLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of every subcommand that runs scenarios. */
final class SuiteOptions {
    private static final Pattern TIME = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?)(ms|s|m|)");
    private static final int MAX_JOBS = 256;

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
            converter = Jobs.class,
            description = "Run this many at once. Default: one for each processor.")
    int jobs = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            converter = Time.class,
            description = "Fail a scenario that runs longer, such as 5, 500ms or 2m. Default: 60 seconds.")
    Duration timeout = Suite.DEFAULT_TIMEOUT;

    /** With no path, the folder {@code scenarios} if there is one, or else the current folder. */
    static List<Path> orDefault(List<Path> paths) {
        Path usual = Path.of("scenarios");
        return paths.isEmpty() ? List.of(Files.isDirectory(usual) ? usual : Path.of(".")) : paths;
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

    static final class Jobs implements CommandLine.ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            int jobs = text.matches("\\d{1,6}") ? Integer.parseInt(text) : 0;
            if (jobs < 1 || jobs > MAX_JOBS) {
                throw new TypeConversionException("'" + text + "' is not a number from 1 to " + MAX_JOBS);
            }
            return jobs;
        }
    }

    static final class Time implements CommandLine.ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            Matcher time = TIME.matcher(Names.fold(text));
            long millis = 0;
            if (time.matches()) {
                int unit = time.group(2).equals("ms") ? 1 : time.group(2).equals("m") ? 60_000 : 1000;
                millis = Math.round(Double.parseDouble(time.group(1)) * unit);
            }
            if (millis == 0) {
                throw new TypeConversionException("'" + text + "' is not a time above zero, such as 5, 500ms or 2m");
            }
            return Duration.ofMillis(millis);
        }
    }
}
