package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@link HtmlReportBrowserTest} has the third part: the change is visible in the report. */
class PainChangeTest {
    @TempDir
    Path folder;

    @Test
    void inAReplacingPackItIsCaughtAndLocated() throws IOException {
        Path pack = PainChange.asPack(folder);
        assertCaughtAndLocated(pack, pack);
    }

    @Test
    void inACopyOfTheNativeRulesItIsCaughtAndLocated() throws IOException {
        Path copy = PainChange.asCopy(folder);
        assertCaughtAndLocated(copy, copy.resolve("pain.drl"));
    }

    private static void assertCaughtAndLocated(Path pack, Path changedFile) {
        Invocation test = Invocation.of("test", PainChange.SCENARIOS, "--pack", pack);
        assertThat(test.status()).as(test.err()).isEqualTo(1);
        long failed =
                test.lines().stream().filter(line -> line.contains(": FAILED ")).count();

        Invocation diff = Invocation.of("diff", PainChange.SCENARIOS, "--after", pack);
        assertThat(diff.status()).isEqualTo(1);
        assertThat(diff.out())
                .contains(
                        "PainSelected of thug",
                        "after:  animation: idle",
                        "- " + PainChange.OLD,
                        "+ " + PainChange.NEW);
        assertThat(diff.lines())
                .filteredOn(line -> line.startsWith("  rule after:"))
                .isNotEmpty()
                .hasSize((int) failed)
                .allMatch(line -> line.contains('"' + PainChange.RULE + "\"  " + changedFile + ":"));
    }
}
