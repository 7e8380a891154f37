package dev.brawl.engine.dispatch;

import org.jspecify.annotations.Nullable;

/** Hears what a game does to its world, for a recording. */
public interface Journal {
    /** The game is about to give this command to an entity, to a player's variables by index, or with null to the world. */
    void called(@Nullable Object subject, String command, @Nullable Object[] arguments);

    /** The call under way changes the world in a way that no command says. */
    void disturbed();

    /**
     * The outermost call has done its work.
     *
     * @param failure what it is about to throw, if anything
     */
    void ended(@Nullable RuntimeException failure);

    /** Its present place, for a snapshot to hold. */
    Object place();

    /** The world has gone back to a snapshot with this place; or with null, to any other. */
    void restored(@Nullable Object place);

    /** The world has other rules, under which the past cannot be replayed. */
    void reloaded();
}
