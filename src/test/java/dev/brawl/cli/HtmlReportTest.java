package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
    @TempDir
    Path folder;

    @Test
    void aNewReportDropsOldReplaysAndNothingElse() throws IOException {
        report("pain-fallback 1:");
        List<Path> old = replays();
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
        Path script = Files.writeString(folder.resolve("replays/brawl-mine.js"), "mine");

        assertThat(report("pain-fallback 2:").status()).isZero();

        assertThat(old).hasSize(1);
        assertThat(replays()).hasSize(2).contains(script).doesNotContainAnyElementsOf(old);
        assertThat(notes).hasContent("mine");
    }

    @Test
    void someoneElsesPageIsNotReplaced() throws IOException {
        Path page = Files.writeString(folder.resolve("index.html"), "<h1>Our game</h1>");
        Invocation test = report("pain-fallback 1:");
        assertThat(test.status()).isEqualTo(2);
        assertThat(test.err()).contains("index.html", "is not a report");
        assertThat(page).hasContent("<h1>Our game</h1>");
    }

    @Test
    void aShardWithNoScenarioStillHasAPage() {
        Invocation test = Invocation.of("test", PainChange.SCENARIOS, "--shard", "999/999", "--html", folder);
        assertThat(test.status()).as(test.err()).isZero();
        assertThat(folder.resolve("index.html")).exists();
    }

    @Test
    void aLongWaitTakesNoRoom() throws IOException {
        Path scenario = Files.writeString(folder.resolve("long.yaml"), """
                scenario: A long wait
                models: ["name thug\\ntype enemy\\nhealth 9"]
                steps:
                  - spawn: {id: thug, model: thug, x: 100, z: 200}
                  - wait: 10m
                  - expect: {world: {tick: 120000}}
                """);
        assertThat(Invocation.of("test", scenario, "--html", folder).status()).isZero();
        assertThat(Files.size(replays().get(0))).isLessThan(2000);
    }

    private Invocation report(String filter) {
        return Invocation.of("test", PainChange.SCENARIOS, "--filter", filter, "--html", folder);
    }

    private List<Path> replays() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("replays"))) {
            return files.toList();
        }
    }
}
