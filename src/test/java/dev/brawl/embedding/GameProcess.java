package dev.brawl.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.testing.Jvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs a program as a game would: in a process of its own, without the libraries of the command and the tests. */
final class GameProcess {

    private static final Pattern NOT_FOR_GAMES = Pattern.compile(
            "(picocli|logback|snakeyaml|progressbar|jline|java-diff|junit|jqwik|assertj|lombok|jackson|jakarta).*");

    static final String CLASS_PATH = Stream.of(Jvm.CLASS_PATH.split(File.pathSeparator))
            .map(entry -> Path.of(entry).toAbsolutePath())
            .filter(entry ->
                    !NOT_FOR_GAMES.matcher(entry.getFileName().toString()).matches())
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));

    private GameProcess() {}

    /** Returns all that it printed. The folder is its working, home and temporary folder, and is on its class path. */
    static String run(Path javaHome, Path folder, String mainClass) throws IOException, InterruptedException {
        return run(javaHome, folder, CLASS_PATH, mainClass);
    }

    static String run(Path javaHome, Path folder, String classPath, String mainClass)
            throws IOException, InterruptedException {
        ProcessBuilder builder = Jvm.command(
                javaHome,
                classPath + File.pathSeparator + folder,
                "-Duser.home=" + folder,
                "-Djava.io.tmpdir=" + folder,
                "-Dslf4j.provider=org.slf4j.helpers.NOP_FallbackServiceProvider",
                "-Dslf4j.internal.verbosity=WARN",
                mainClass);
        Jvm.Ended game = Jvm.run(builder, folder, folder);
        assertThat(game.status()).as(game.printed()).isZero();
        return game.printed();
    }
}
