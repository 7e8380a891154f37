package dev.brawl.report;

import dev.brawl.model.BadInputException;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.run.ScenarioResult;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/**
 * Runs scenarios as JUnit 5 tests, one for each:
 *
 * <pre>
 * &#64;TestFactory
 * Stream&lt;DynamicNode&gt; scenarios() {
 *     return ScenarioTests.in(Path.of("scenarios"));
 * }
 * </pre>
 */
public final class ScenarioTests {
    private ScenarioTests() {}

    /**
     * A container for each file below these paths. A scenario runs when JUnit comes to it.
     *
     * @throws BadInputException if a path does not exist, or there is no scenario
     */
    public static Stream<DynamicNode> in(Path... paths) {
        try {
            Class.forName("org.snakeyaml.engine.v2.api.LoadSettings", false, ScenarioTests.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(
                    "scenarios are YAML, so add the dependency org.snakeyaml:snakeyaml-engine to your tests", e);
        }
        Suite suite = Suite.builder().paths(List.of(paths)).build();
        Map<Path, List<DynamicNode>> files = new LinkedHashMap<>();
        suite.list(entry -> files.computeIfAbsent(entry.file(), file -> new ArrayList<>())
                .add(DynamicTest.dynamicTest(
                        entry.title(), uri(entry), () -> check(entry.test().get()))));
        return files.entrySet().stream()
                .map(file -> DynamicContainer.dynamicContainer(file.getKey().toString(), file.getValue()));
    }

    private static URI uri(Suite.Listed entry) {
        return URI.create(entry.file().toUri() + "?line=" + entry.line());
    }

    private static void check(ScenarioResult result) {
        if (!result.isPassed()) {
            String details = String.join("\n", FailureText.details(result, Style.PLAIN));
            Assertions.fail(FailureText.heading(result, Style.PLAIN) + "\n" + details, result.getCause());
        }
    }
}
