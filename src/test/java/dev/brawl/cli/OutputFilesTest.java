package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.scenario.Fixture;
import dev.brawl.support.TextFiles;
import dev.brawl.testing.TestFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No command loses a file that it did not write. */
@DisabledOnOs(OS.WINDOWS)
class OutputFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "test, s.yaml, --json, out, out, A test",
        "test, s.yaml, --junit, out.txt, out.txt, <testsuites",
        "test, s.yaml, --html, ., index.html, Brawl Rules",
        "compile, pack.drl, -o, out, out, pack.pack"
    })
    void aPipeIsWrittenTo(String command, String input, String option, String value, String name, String content)
            throws Exception {
        scenario();
        Path pipe = folder.resolve(name);
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        var received = CompletableFuture.supplyAsync(() -> TextFiles.readBytes(pipe));
        Invocation run = Invocation.of(command, folder.resolve(input), option, folder.resolve(value));
        assertThat(run.status()).as(run.toString()).isZero();
        assertThat(new String(received.get(10, TimeUnit.SECONDS), StandardCharsets.ISO_8859_1))
                .contains(content);
        assertThat(Files.readAttributes(pipe, BasicFileAttributes.class).isOther())
                .isTrue();
    }

    @Test
    void aLinkToAFileThatIsNotThereYetStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), Path.of("new/real.json"));
        assertThat(Invocation.of("test", scenario(), "--json", link).status()).isZero();
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("new/real.json")).content().contains("A test");

        Path circle = Files.createSymbolicLink(folder.resolve("circle"), Path.of("circle"));
        assertThat(Invocation.of("test", scenario(), "--json", circle).err()).contains("in a circle");
    }

    @Test
    void compileReplacesOnlyItsOwnJars() throws IOException {
        scenario();
        Path pack = folder.resolve("pack.drl");
        Path own = folder.resolve("packs.jar");
        assertThat(Invocation.of("compile", pack, "-o", own).status()).isZero();
        assertThat(Invocation.of("compile", pack, "-o", own).status()).isZero();

        Path game = TestFiles.zip(folder.resolve("game.jar"), "Game.class", "");
        byte[] before = Files.readAllBytes(game);
        assertThat(Invocation.of("compile", pack, "-o", game).err()).contains("would be lost");
        assertThat(game).hasBinaryContent(before);
    }

    @Test
    void fuzzKeepsAFailureThatWasEditedAndSavesEachOnce() throws IOException {
        Path pack = Files.writeString(
                folder.resolve("p.drl"), "rule r when Spawned() then throw new IllegalStateException(); end");
        Path out = folder.resolve("failures");
        Object[] fuzz = {"fuzz", "scenarios/conformance/models/fighter.txt", "--pack", pack, "-n", 1, "--out", out};
        Invocation.of(fuzz);
        Path saved = out.toFile().listFiles()[0].toPath();
        String edited = Files.readString(saved) + "# My notes.\n";
        Files.writeString(saved, edited);
        Invocation.of(fuzz);
        Invocation.of(fuzz);
        assertThat(saved).hasContent(edited);
        assertThat(out.toFile().list()).hasSize(2);
    }

    private Path scenario() {
        return new Fixture(folder).write("s.yaml", Fixture.withSteps("- expect: {world: {tick: 0}}"));
    }
}
