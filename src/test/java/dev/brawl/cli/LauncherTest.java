package dev.brawl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The script {@code brawl} in a small checkout, with stand-ins for Maven and Java, and an {@code ln} that fails. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    Path root;

    @BeforeEach
    void checkOut() throws IOException {
        Files.copy(Path.of("brawl"), root.resolve("brawl"));
        for (String folder : new String[] {"src/main", "rules", "bin", "target/launcher"}) {
            Files.createDirectories(root.resolve(folder));
        }
        Files.createFile(root.resolve("pom.xml"));
        Files.createFile(root.resolve("lombok.config"));
        program("ln", "exit 1");
        program("mvn", "echo built >>builds; sleep 0.3; touch target/brawl-cli.jar");
        program("java", "for word; do case $word in -Ddev.brawl.running=*) rm \"${word#*=}\";; esac; done; exit 91");
    }

    @Test
    void itBuildsOnceForCommandsThatStartTogetherAndAgainAfterAChange() throws Exception {
        Process first = start();
        assertThat(statusOf(start())).isEqualTo(1);
        assertThat(statusOf(first)).isEqualTo(1);
        assertThat(Files.readAllLines(root.resolve("builds"))).hasSize(1);

        Files.setLastModifiedTime(root.resolve("rules"), FileTime.from(Instant.now()));
        assertThat(statusOf(start())).isEqualTo(1);
        assertThat(Files.readAllLines(root.resolve("builds"))).hasSize(2);
    }

    @Test
    void itTakesOverTheLockOfAKilledBuild() throws Exception {
        Process gone = new ProcessBuilder("true").start();
        gone.waitFor();
        Files.writeString(root.resolve("target/launcher/building"), gone.pid() + "\n");
        assertThat(statusOf(start())).isEqualTo(1);
    }

    @Test
    void itGivesUpIfItCannotMakeTheLock() throws Exception {
        Files.createDirectory(root.resolve("target/launcher/building"));
        assertThat(statusOf(start())).isEqualTo(2);
        assertThat(root.resolve("errors")).content().contains("building cannot be written");
    }

    @Test
    void itFailsIfJavaIsHaltedWithTheStatusOfASuccess() throws Exception {
        program("java", "exit 90");
        assertThat(statusOf(start())).isEqualTo(2);
        assertThat(root.resolve("errors")).content().contains("before the command had finished");
    }

    private void program(String name, String script) throws IOException {
        Path file = Files.writeString(root.resolve("bin/" + name), "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private Process start() throws IOException {
        ProcessBuilder builder = new ProcessBuilder("sh", root.resolve("brawl").toString(), "test");
        builder.environment().remove("JAVA_HOME");
        builder.environment().put("PATH", root.resolve("bin") + ":" + System.getenv("PATH"));
        return builder.redirectError(root.resolve("errors").toFile()).start();
    }

    private static int statusOf(Process process) throws InterruptedException {
        try {
            assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
            return process.exitValue();
        } finally {
            process.destroyForcibly();
        }
    }
}
