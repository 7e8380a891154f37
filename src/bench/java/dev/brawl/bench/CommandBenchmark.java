package dev.brawl.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.file.PathUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The brawl command, as a whole process. The warm-up run fills its pack cache. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 1)
@Measurement(iterations = 5)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
public class CommandBenchmark {
    private static final Path CONFORMANCE = Path.of("scenarios/conformance");
    private static final String UNCACHED = "first-result-uncached";

    /** "one" holds a copy of the conformance scenarios, and "ten" holds ten. */
    private static final Map<String, String> COMMANDS = Map.ofEntries(
            Map.entry("first-result", "test first.yaml"),
            Map.entry(UNCACHED, "test first.yaml"),
            Map.entry("test", "test one"),
            Map.entry("test-x10", "test ten"),
            Map.entry("html", "test one --html report"),
            Map.entry("html-x10", "test ten --html report"),
            Map.entry("diff", "diff one --after idle.drl"),
            Map.entry("diff-x10", "diff ten --after idle.drl"),
            Map.entry("check", "check one"),
            Map.entry("check-x10", "check ten"),
            Map.entry("fuzz", "fuzz one/models -n 200"),
            Map.entry("fuzz-x10", "fuzz one/models -n 2000"),
            Map.entry("balance", "balance roster2"),
            Map.entry("balance-x10", "balance roster20"));

    private static final String SCENARIO = """
            scenario: The first result
            packs: [ten-rules.drl]
            models: [one/models/fighter.txt]
            steps:
              - spawn: {id: thug, model: fighter, x: 100, z: 200}
              - damage: {target: thug, force: 10}
              - expect: {entities: {thug: {vars: {rules: 10}}}}
            """;

    private static final String RULE = """
            rule "Rule %d"
            when
                DamageApplied(model == "%s", $self : self, self.health > %1$d)
            then
                $self.add("rules", 1);
            end
            """;

    @Param({
        "first-result",
        UNCACHED,
        "test",
        "test-x10",
        "html",
        "html-x10",
        "diff",
        "diff-x10",
        "check",
        "check-x10",
        "fuzz",
        "fuzz-x10",
        "balance",
        "balance-x10"
    })
    public String job;

    private Path folder;
    private int runs;

    @Setup
    public void prepare() throws IOException {
        folder = Files.createTempDirectory("brawl-bench");
        PathUtils.copyDirectory(CONFORMANCE, folder.resolve("one"));
        Path ten = Files.createDirectory(folder.resolve("ten"));
        StringBuilder pack = new StringBuilder();
        for (int i = 0; i < 10; i++) {
            PathUtils.copyDirectory(CONFORMANCE, ten.resolve("copy" + i));
            pack.append(String.format(Locale.ROOT, RULE, i, "fighter"));
        }
        Files.writeString(folder.resolve("ten-rules.drl"), pack);
        Files.writeString(folder.resolve("idle.drl"), String.format(Locale.ROOT, RULE, 0, "nobody"));
        Files.writeString(folder.resolve("first.yaml"), SCENARIO);
        LargeRoster.write(folder.resolve("roster2"), 2);
        LargeRoster.write(folder.resolve("roster20"), 20);
    }

    @Benchmark
    public void run() throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(COMMANDS.get(job).split(" ")));
        words.add(0, Path.of("brawl").toAbsolutePath().toString());
        ProcessBuilder command = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT);
        Path cache = folder.resolve(job.equals(UNCACHED) ? "cache" + runs++ : "cache");
        command.environment().put("XDG_CACHE_HOME", cache.toString());
        Arena.require(command.start().waitFor() == 0, "run " + words);
    }

    @TearDown
    public void clean() throws IOException {
        PathUtils.deleteDirectory(folder);
    }
}
