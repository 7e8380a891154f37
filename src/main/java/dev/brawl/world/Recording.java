package dev.brawl.world;

import dev.brawl.model.BadInputException;
import java.nio.file.Path;

/** The latest part of a live game, which can be saved as a scenario at any time. Closing it stops the recording. */
public interface Recording extends AutoCloseable {
    /**
     * Writes a scenario that replays what has been kept, and expects the world as it is now. What it needs beside the
     * files of packs and models goes into a folder of the same name, with {@code .files} for its extension. Call it
     * between calls into the world. The recording goes on.
     *
     * @throws BadInputException if a file cannot be written
     * @throws IllegalStateException naming a variable or a fact's field that cannot be saved
     */
    void save(Path scenario);

    @Override
    void close();
}
