package dev.brawl.engine.motion;

import dev.brawl.engine.state.Actor;
import java.util.List;

/** Whatever moves and animates the entities: the built-in stage, or a game. It is told what the rules have changed. */
public interface Scene {
    /** Whether a game does the work, and reports it. */
    boolean isHosted();

    /** The entity has been put on a frame, whose time starts now. */
    void played(Actor actor);

    /** It has stayed on that frame, whose moves are now to be made. */
    void stepped(Actor actor);

    /** It has changed to an animation in step with its last one, on the same frame and time. */
    void swapped(Actor actor);

    /** It is new, and is to get the base of what it starts over. */
    default void settle(Actor actor) {}

    /** Whether the terrain lets it be put here, at its height. A game sees to that itself. */
    default boolean admits(Actor actor, float x, float z, float grabDistance) {
        return true;
    }

    /** Whether it has got inside a wall or a platform. A game reports that instead. */
    default boolean encloses(Actor actor) {
        return false;
    }

    /** It has a new velocity. */
    void launched(Actor actor);

    /** It has been put at a place. */
    void teleported(Actor actor);

    /** Its animation and motion are to wait so many ticks more. */
    void paused(Actor actor, int ticks);

    void removed(Actor actor);

    /** A restore has taken some entities away, and has given the others their state. */
    void restored(List<Actor> gone, List<Actor> present);
}
