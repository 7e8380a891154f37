package dev.brawl.bench;

import dev.brawl.cli.Brawl;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** One long scenario, through the command but in this process. Ten times the size should take about ten times as long. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class ScenarioGrowthBenchmark extends Measured {
    private static final String HEAD = """
            scenario: A long one
            models: ["name thug\\ntype enemy\\nhealth 2000000000\\nanim idle\\nloop 1\\nframe none"]
            steps:
              - spawn: {id: boss, model: thug, x: 100, z: 200}
            """;

    private static final String SPAWN = "  - spawn: {id: thug#, model: thug, x: 100, z: 200}\n";
    private static final String HIT = "  - damage: {target: boss, attacker: thug#, force: 1}\n";
    private static final String INVARIANTS = "  - expect: {invariants: true}\n";
    private static final String ALIVE = "  - expect: {entities: {boss: {dead: false}}}\n";

    @Param({"invariants", "variables", "excludes", "wait-until", "failure", "trace", "html", "diff"})
    public String work;

    @Param({"300", "3000"})
    public int size;

    private Path folder;
    private String[] arguments;

    @Setup
    public void prepare() throws IOException {
        String steps = switch (work) {
            case "invariants" -> repeated(SPAWN) + INVARIANTS;
            case "variables" -> repeated("  - set: {entity: boss, vars: {name#: 1}}\n") + INVARIANTS;
            case "excludes" ->
                repeated(SPAWN + HIT) + "  - expect: {excludes: [" + repeated("{event: DamageApplied, self: thug#},")
                        + "]}\n";
            case "wait-until" -> "  - wait: {until: {includes: {event: Ticked, tick: " + size + "}}}\n" + ALIVE;
            case "failure" -> repeated(SPAWN + HIT) + "  - expect: {entities: {boss: {health: 1}}}\n";
            default -> repeated(SPAWN + HIT) + ALIVE;
        };
        folder = Files.createTempDirectory("brawl-bench");
        String file =
                Files.writeString(folder.resolve("long.yaml"), HEAD + steps).toString();
        arguments = switch (work) {
            case "trace" -> new String[] {"run", file};
            case "html" ->
                new String[] {"test", file, "--html", folder.resolve("report").toString()};
            case "diff" -> new String[] {"diff", file, "--after", "armor"};
            default -> new String[] {"test", file};
        };
    }

    @Benchmark
    public void run() {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Arena.require(Brawl.run(nowhere, nowhere, arguments) == (work.equals("failure") ? 1 : 0), "end as it should");
    }

    @TearDown
    public void clean() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    /** The text once for each of the size, with a number in place of each #. */
    private String repeated(String text) {
        return IntStream.range(0, size)
                .mapToObj(i -> text.replace("#", String.valueOf(i)))
                .collect(Collectors.joining());
    }
}
