package dev.brawl.cli;

import dev.brawl.scenario.format.ScenarioFiles;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.support.BadInput;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import lombok.RequiredArgsConstructor;
import org.apache.commons.io.monitor.FileAlterationListenerAdaptor;
import org.apache.commons.io.monitor.FileAlterationObserver;

/**
 * {@code --watch}: runs again after each save, until interrupted. It polls, which works the same on every system, on
 * shared folders, and for editors that save by renaming.
 */
@RequiredArgsConstructor
final class FileWatcher {
    private static final Duration POLL = Duration.ofMillis(60);
    private static final Pattern INPUT = Pattern.compile("(?i)[^.].*\\.(ya?ml|drl|dslr?|csv|xlsx|txt|c|h|jar)");

    private final Brawl brawl;
    private final List<Path> paths;
    private final Supplier<ScenarioLoader> loaders;
    private final Consumer<ScenarioLoader> round;

    private final Map<Path, FileAlterationObserver> observers = new HashMap<>();
    private boolean changed;

    /** Whether a file of this name could be read by a run. */
    static boolean isInput(Path file) {
        return INPUT.matcher(String.valueOf(file.getFileName())).matches();
    }

    void run() {
        paths.forEach(this::observe);
        try {
            while (true) {
                runOnce();
                brawl.terminal.out().println(brawl.terminal.style().faint("Watching for changes; Ctrl-C stops."));
                brawl.terminal.out().flush();
                awaitChange();
                brawl.terminal.out().println();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void runOnce() {
        try {
            ScenarioLoader loader = loaders.get();
            try {
                round.accept(loader);
            } finally {
                loader.inputs().forEach(this::observe);
            }
        } catch (RuntimeException e) {
            brawl.failed(e);
        }
    }

    /** Returns once something has changed and then stayed as it is, so that a save in several steps runs once. */
    private void awaitChange() throws InterruptedException {
        boolean seen = false;
        do {
            seen |= changed;
            changed = false;
            Thread.sleep(POLL.toMillis());
            observers.values().forEach(FileAlterationObserver::checkAndNotify);
        } while (changed || !seen);
    }

    /** Watches a path through its folder, so that it is noticed when it is replaced or first appears. */
    private void observe(Path path) {
        // A module's models are in the folders beside its list.
        boolean module = ScenarioFiles.isModelList(path);
        Path target = (module ? path.toAbsolutePath().resolveSibling("") : path.toAbsolutePath()).normalize();
        if (observers.keySet().stream().anyMatch(watched -> covers(watched, target))) {
            return;
        }
        try {
            FileAlterationObserver observer = FileAlterationObserver.builder()
                    .setPath(target.resolveSibling(""))
                    .setFileFilter(file -> covers(target, file.toPath()))
                    .get();
            observer.addListener(new Listener());
            observer.initialize();
            observers.put(target, observer);
        } catch (Exception e) {
            throw BadInput.in(path, "cannot be watched: " + e.getMessage(), e);
        }
    }

    private static boolean covers(Path watched, Path path) {
        if (path.equals(watched) || !path.startsWith(watched)) {
            return path.equals(watched);
        }
        boolean read = Files.isDirectory(path) ? !ScenarioFiles.isSkipped(path) : isInput(path);
        return read && covers(watched, path.resolveSibling(""));
    }

    private final class Listener extends FileAlterationListenerAdaptor {
        @Override
        public void onFileChange(File file) {
            changed = true;
        }

        @Override
        public void onFileCreate(File file) {
            changed = true;
        }

        @Override
        public void onFileDelete(File file) {
            changed = true;
        }
    }
}
