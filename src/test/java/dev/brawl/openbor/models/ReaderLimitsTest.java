package dev.brawl.openbor.models;

import static dev.brawl.openbor.models.ModelLines.problems;
import static dev.brawl.testing.TestFiles.write;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.model.Models;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReaderLimitsTest {
    @TempDir
    Path folder;

    @Test
    void tooManyWordsAreRefused() {
        assertThat(problems("mp 1;".repeat(250_000)))
                .containsExactly("thug.txt:250000: error: more than 500000 words in one model or list");
    }

    @Test
    void includesThatMultiplyAreRefused() {
        for (int i = 0; i < 30; i++) {
            write(folder, i + ".txt", "name a\n" + ("@include " + (i + 1) + ".txt\n").repeat(2));
        }
        write(folder, "30.txt", "");
        assertThat(problems(Models.read(folder.resolve("0.txt"))))
                .singleElement()
                .asString()
                .contains("more than 100 includes");
    }

    @Test
    void boxesThatMultiplyAreRefused() {
        assertThat(problems("anim idle;" + numbered("collision.index %d;bbox 1 1 1 1;", 1000) + "frame;".repeat(501)))
                .singleElement()
                .asString()
                .contains("more than 500000 boxes");
    }

    @Test
    void tooManyDefenseEntriesAreRefused() {
        assertThat(problems(numbered("defense normal%d 2;", 1000))).isEmpty();
        assertThat(problems(numbered("defense normal%d 2;", 1001)))
                .singleElement()
                .asString()
                .contains("more than 1000 attack types");
    }

    @Test
    void warningsStopAtALimitAndHoldNoControlCharacters() {
        assertThat(problems("\u001b[2Jx;".repeat(500)))
                .hasSize(101)
                .startsWith("thug.txt:1: warning: unknown command \"?[2jx\"")
                .endsWith("thug.txt:101: warning: more than 100 warnings; the rest are not shown");
    }

    private static String numbered(String format, int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> format.replace("%d", String.valueOf(i)))
                .collect(Collectors.joining());
    }
}
