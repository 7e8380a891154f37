package dev.brawl.testing;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs a program in a Java process of its own. */
public final class Jvm {
    public static final Path HOME = Path.of(System.getProperty("java.home"));
    public static final String CLASS_PATH = System.getProperty("java.class.path");

    /** The exit status, and both output streams together. */
    public record Ended(int status, String printed) {}

    private Jvm() {}

    /** This Java with the tests' class path. The words are Java's options, the main class and its arguments. */
    public static ProcessBuilder command(String... words) {
        return command(HOME, CLASS_PATH, words);
    }

    public static ProcessBuilder command(Path home, String classPath, String... words) {
        List<String> command = new ArrayList<>(List.of(
                home.resolve("bin/java").toString(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classPath));
        command.addAll(List.of(words));
        ProcessBuilder builder = new ProcessBuilder(command);
        // Java would announce these options in the output.
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        return builder;
    }

    /** Runs the command to its end in {@code folder}, with its compiled packs kept in {@code cache}. */
    public static Ended run(ProcessBuilder command, Path folder, Path cache) throws IOException, InterruptedException {
        command.environment().put("XDG_CACHE_HOME", cache.toString());
        Process process =
                command.directory(folder.toFile()).redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Ended(process.waitFor(), printed);
    }
}
