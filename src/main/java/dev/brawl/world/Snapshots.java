package dev.brawl.world;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Rollback and saved games. None of these can be called from a rule or a listener. Restoring raises no event, and keeps
 * the world's rules, settings and listeners, and the facts and globals that the game has put into its session.
 */
public interface Snapshots {
    /**
     * Copies the world's state.
     *
     * @throws IllegalStateException naming a variable or a fact's field whose value no restore could put back
     */
    Snapshot snapshot();

    /**
     * Puts the world back. The references and attachments of that time mean the same entities again, and those spawned
     * since no longer exist. Another world's snapshot is restored as a saved game is.
     */
    void restore(Snapshot snapshot);

    /**
     * Loads a saved game. Its entities are new objects with their old ids and no attachments.
     *
     * @throws dev.brawl.model.BadInputException with the world untouched, if the save is damaged, too large or from a newer release,
     *     or needs a model or animation that this world lacks
     */
    void restore(Path file);

    /** As {@link #restore(Path)}, from the rest of a stream that the caller closes. */
    void restore(InputStream stream);

    /** As {@link #restore(Path)}, from what {@link Snapshot#toBytes()} gave. */
    void restore(byte[] bytes);

    /**
     * A hash of all that a snapshot would hold now, apart from attachments and the game's own objects. Equal states
     * have equal checksums, in any process and on any JDK, with one version of the library.
     */
    long checksum();

    /** Calls the listener at the end of each restore. */
    Subscription onRestore(Consumer<Restoration> listener);

    /**
     * Makes the game's own state, such as that of its AI, a part of each snapshot, saved game and checksum.
     *
     * @param name tells it from other such parts
     * @param save gives that state, and must give equal bytes for equal states
     * @param restore takes the bytes back, once the world is restored, if the snapshot has a part of this name
     */
    Subscription carry(String name, Supplier<byte[]> save, Consumer<byte[]> restore);

    /** Whether this world has been rolled back, and has yet to reach the tick that it was on. */
    boolean replaying();

    /**
     * For a listener: whether the cue or event that it is hearing was heard before, in a run that a rollback has
     * undone. One that only the corrected inputs bring about is new, even though the world is replaying.
     */
    boolean repeated();
}
