package dev.brawl.engine;

import dev.brawl.model.Facing;
import dev.brawl.model.Xyz;

/** Where an entity is and how it moves. The engine and its simulation both write here. */
public final class Motion {
    public float x;
    public float y;
    public float z;
    public float velocityX;
    public float velocityY;
    public float velocityZ;

    /** The height on which it lands. */
    public float base;

    /** What {@code movea} has added to the base. */
    public float raised;

    /** The height of the ground, as a host last reported it. */
    public float floor;

    /** Movement that this tick has gathered and not yet made. */
    public float pendingX;

    public float pendingZ;

    /** The first ticks on which gravity and movement apply again. */
    public int gravityTime;

    public int moveTime;

    /** The built-in stage's index of it. It follows from the position, so a snapshot leaves it out. */
    public transient int cell;

    public transient int placeInCell = -1;

    public Facing facing = Facing.RIGHT;

    /** What it takes at each think as a shot or bomb, with x along the facing. */
    Xyz speed = Xyz.ZERO;

    /** Where it walks to, as a follower. */
    float destinationX;

    float destinationZ;
    int offscreenKill;

    /** Whether it is off its base by enough to count. */
    public boolean isAirborne() {
        return Math.abs(y - base) >= 0.1;
    }
}
