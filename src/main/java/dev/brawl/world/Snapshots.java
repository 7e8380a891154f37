package dev.brawl.world;

import dev.brawl.model.BadInputException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * Rollback and saved games. None of these can be called from a rule or a listener. Restoring raises no event, and keeps
 * the world's rules, settings and listeners, and the facts and globals that the game has put into its session.
 */
public interface Snapshots {
    /** Copies the world's state. */
    Snapshot snapshot();

    /**
     * Puts the world back. The references and attachments of that time mean the same entities again, and those spawned
     * since no longer exist. Another world's snapshot is restored as a saved game is.
     */
    void restore(Snapshot snapshot);

    /**
     * Loads a saved game. Its entities are new objects with their old ids and no attachments.
     *
     * @throws BadInputException with the world untouched, if the save is damaged, too large or from a newer release,
     *     or needs a model or animation that this world lacks
     */
    void restore(Path file);

    /** As {@link #restore(Path)}, from the rest of a stream that the caller closes. */
    void restore(InputStream stream);

    /** As {@link #restore(Path)}, from what {@link Snapshot#toBytes()} gave. */
    void restore(byte[] bytes);
}
