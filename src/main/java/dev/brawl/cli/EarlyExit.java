package dev.brawl.cli;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;

/** Turns the end of the process into a failure, unless the command itself has finished. */
final class EarlyExit {
    private static final String WATCHED = "dev.brawl.watched";

    /** Names a file that the watcher has made. It is deleted unless the process is halted, whatever the status. */
    private static final String RUNNING = "dev.brawl.running";

    /** A watched process adds this to the status of a command that has finished. */
    private static final int FINISHED = 90;

    private static final long POLL_NANOS = 250_000_000;

    private static final String MESSAGE =
            "error: a rule, or a class that it calls, ended the process before the command had finished";

    private static volatile boolean finished;

    private EarlyExit() {}

    /** Runs the command, and ends the process with its status. */
    static void guard(String[] arguments, IntSupplier command) throws IOException, InterruptedException {
        // Only another process can notice Runtime.halt. That is the launcher script, or else this one.
        if (!Boolean.getBoolean(WATCHED)) {
            System.exit(watch(arguments));
        }
        Runtime.getRuntime().addShutdownHook(new Thread(EarlyExit::failIfEarly));
        Thread follower = new Thread(EarlyExit::endWithWatcher, "brawl-watcher");
        follower.setDaemon(true);
        follower.start();
        int status = command.getAsInt();
        finished = true;
        System.exit(FINISHED + status);
    }

    /** A signal that is sent to the watcher alone must end the command too. */
    private static void endWithWatcher() {
        Optional<ProcessHandle> watcher = ProcessHandle.current().parent();
        do {
            LockSupport.parkNanos(POLL_NANOS);
        } while (ProcessHandle.current().parent().equals(watcher));
        finished = true;
        System.exit(Brawl.BAD_INPUT);
    }

    /** A signal also runs the hook, but does not go through {@code Runtime.exit}. */
    private static void failIfEarly() {
        new File(System.getProperty(RUNNING, "")).delete();
        if (!finished
                && Thread.getAllStackTraces().values().stream()
                        .flatMap(Arrays::stream)
                        .anyMatch(frame -> frame.getClassName().equals(Runtime.class.getName())
                                && frame.getMethodName().equals("exit"))) {
            System.err.println(MESSAGE);
            Runtime.getRuntime().halt(FINISHED + Brawl.BAD_INPUT);
        }
    }

    private static int watch(String[] arguments) throws IOException, InterruptedException {
        File running = runningFile();
        List<String> line = new ArrayList<>();
        line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        line.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        line.addAll(List.of("-D" + WATCHED + "=true", "-D" + RUNNING + "=" + running));
        line.addAll(List.of("-cp", System.getProperty("java.class.path"), Brawl.class.getName()));
        line.addAll(List.of(arguments));
        Process process = new ProcessBuilder(line).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        int status = process.waitFor() - FINISHED;
        if (running.delete() || status < 0) {
            System.err.println(MESSAGE);
            return Brawl.BAD_INPUT;
        }
        return Math.min(status, Brawl.BAD_INPUT);
    }

    /** Where no file can be written, the status alone must do. */
    private static File runningFile() {
        try {
            return Files.createTempFile("brawl-running", "").toFile();
        } catch (IOException e) {
            return new File("");
        }
    }
}
