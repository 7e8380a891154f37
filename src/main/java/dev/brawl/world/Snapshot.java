package dev.brawl.world;

import dev.brawl.support.TextFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * A world as it was between two calls: entities, timers, variables, the generator, spare time and the facts that packs
 * declare. It never changes, so it can be restored many times, and saved by another thread while the world runs on.
 */
public interface Snapshot {
    /** The tick that was to run next. */
    int getTick();

    /** What {@link World#checksum()} was when this was taken. */
    long checksum();

    /** A line for each value that is otherwise in that snapshot, such as {@code hero.health: 50 -> 42}. */
    List<String> differencesTo(Snapshot other);

    /**
     * The content of a saved game. Attachments are left out.
     *
     * @throws IllegalStateException naming a variable or a fact's field that holds one of the game's own objects
     */
    byte[] toBytes();

    /** Writes {@link #toBytes()} to a stream that the caller closes. */
    default void save(OutputStream stream) throws IOException {
        stream.write(toBytes());
    }

    /**
     * Creates or replaces a file with {@link #toBytes()} in one step, so that a failure leaves an older save whole.
     *
     * @throws dev.brawl.model.BadInputException if the file cannot be written
     */
    default void save(Path file) {
        TextFiles.replace(file, toBytes());
    }
}
