package dev.brawl.example;

import dev.brawl.model.BadInputException;
import dev.brawl.world.Recording;
import dev.brawl.world.World;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps the last ten seconds of a fight, and saves them as a scenario on request. */
final class BugReports {
    private final Recording recording;
    private final Path folder;

    BugReports(World world, Path folder) {
        this.recording = world.record();
        this.folder = folder;
    }

    /** Returns what there is to tell the player. No earlier report is replaced. */
    String save() {
        int number = 1;
        while (Files.exists(fileOf(number))) {
            number++;
        }
        try {
            recording.save(fileOf(number));
            return "Saved " + fileOf(number);
        } catch (BadInputException e) {
            return String.valueOf(e.getMessage());
        }
    }

    private Path fileOf(int number) {
        return folder.resolve("bug-" + number + ".yaml");
    }
}
