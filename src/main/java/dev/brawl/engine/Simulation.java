package dev.brawl.engine;

import dev.brawl.world.Host;
import java.util.List;

/** A {@link Host}, and the steps of a tick that the built-in stage takes for itself. */
public interface Simulation extends Host {
    /** Whether a game does the work, and reports it. */
    boolean isHosted();

    /** The entity has changed to an animation in step with its last one, on the same frame and time. */
    void swapped(Actor actor);

    /** The entity has been removed. */
    void removed(Actor actor);

    /** A restore has taken some entities away, and has given the others their state, with transient fields reset. */
    void restored(List<Actor> gone, List<Actor> present);

    /** In the entity's turn, after its think: advances its animation and tries its attack boxes. */
    void act(Actor actor);

    /** At the end of its turn: gathers the movement that its velocity makes. */
    void drift(Actor actor);

    /** After all turns: finds its base, then applies gravity and movement. */
    void move(Actor actor);
}
