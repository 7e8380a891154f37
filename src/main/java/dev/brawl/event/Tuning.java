package dev.brawl.event;

import dev.brawl.world.World;

/** The numbers that several native rules share. A number that one rule uses stands in that rule. */
public final class Tuning {
    /** A combo ends after so many ticks without a hit. */
    public static final int COMBO_TIME = 2 * World.TICKS_PER_SECOND;

    /** The height below which a pit kills. */
    public static final int PIT_DEPTH = -250;
    /** How far off the screen a star, a walking prop or a runaway mount is removed. */
    public static final int NEAR_MARGIN = 80;
    /** How far off the screen a biker turns round, and a flying obstacle is removed. */
    public static final int FAR_MARGIN = 200;
    /** For how many ticks the dead, and a worn-out weapon, blink before they vanish. */
    public static final int BLINK_TICKS = 2 * World.TICKS_PER_SECOND;
    /** The forward speed of a bomb that is given none. */
    public static final float BOMB_SPEED = 2;
    /** The forward speed of a crashed bike. */
    public static final float WRECK_SPEED = 2;

    private Tuning() {}

    /** Draws the upward speed, from 2.5 to 3.49, of something that is knocked into the air without a hit. */
    public static double hop(World world) {
        return world.random(250, 349) / 100.0;
    }
}
