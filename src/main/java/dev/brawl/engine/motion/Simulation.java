package dev.brawl.engine.motion;

import dev.brawl.engine.state.Actor;

/** The steps of a tick that depend on who moves and animates the entities. */
public interface Simulation {
    /** In the entity's turn, after its think: advances its animation and tries its attack boxes. */
    void act(Actor actor);

    /** At the end of its turn: gathers the movement that its velocity makes. */
    void drift(Actor actor);

    /** After all turns, before anyone moves. */
    default void beginMoves() {}

    /** Then, for each entity: finds its base, then applies gravity and movement. */
    void move(Actor actor);

    /** After a move that changed nothing: the first tick on which these steps may do something to it. */
    int restEnd(Actor actor);

    /** It has rested, and its next move is on this tick. */
    default void catchUp(Actor actor, int nextMove) {}
}
