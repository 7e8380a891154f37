package dev.brawl.engine;

import dev.brawl.model.Facing;
import dev.brawl.model.Frame;
import dev.brawl.model.Xyz;

/** Where an entity is and how it moves. The engine and its simulation both write here. */
public final class Motion {
    /** Velocities are in units per two ticks. */
    public static final double PER_TICK = 0.5;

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

    /** The first tick after its hit stun. */
    int pausedUntil;

    /** Whether it is off its base by enough to count. */
    public boolean isAirborne() {
        return Math.abs(y - base) >= 0.1;
    }

    /** Gathers the moves of the frame that has just been entered. */
    public void enter(Playback playback) {
        Frame frame = playback.shown;
        pendingX += frame.getMoveX() * facing.sign();
        pendingZ += frame.getMoveZ();
        int fixedBase = playback.animation.frame(0).getBase();
        if (fixedBase <= 0) {
            base += frame.getMoveY();
            raised = frame.getMoveY() == 0 ? 0 : raised + frame.getMoveY();
        } else if (base <= 0) {
            base = fixedBase;
        }
    }

    /** Takes this ground as its base, unless the frame holds it up. */
    public void standOn(float ground, Frame frame) {
        if (frame.getBase() > 0) {
            base = Math.max(ground, frame.getBase() + raised);
        } else if (frame.getMoveY() == 0) {
            base = ground;
        }
    }
}
