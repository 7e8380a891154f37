package dev.brawl.cli;

import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import dev.brawl.support.UnsavedFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Keeps an output option from overwriting an input, as {@code brawl test --junit boss.yaml} would. */
final class OutputFiles {
    private OutputFiles() {}

    /** Refuses a folder, a file that is named twice, and one that a run may read, unless the command wrote that. */
    static void check(List<Path> outputs, Predicate<Path> isEarlierOutput) {
        Set<Path> taken = new HashSet<>();
        for (Path file : outputs) {
            if (TextFiles.isStream(file)) {
                continue;
            }
            if (!taken.add(UnsavedFiles.realPath(file))) {
                throw BadInput.in(file, "two outputs name the same file, so one would be lost");
            }
            if (Files.isDirectory(file)) {
                throw BadInput.in(file, "is a folder; name a file");
            }
            if (Files.isRegularFile(file) && FileWatcher.isInput(file) && !isEarlierOutput.test(file)) {
                throw BadInput.in(file, "is a scenario, model, script or pack, and would be lost; name another file");
            }
        }
    }
}
