package dev.brawl.world;

import dev.brawl.model.Footprint;

/**
 * A hole in the floor, whose far left corner is at x, z.
 *
 * @param x the left end of its far edge
 * @param z its far edge
 * @param width the length of its far edge
 * @param depth its size along z
 * @param leftSlant how much further right its left side is at the near edge
 * @param rightSlant the same for its right side
 * @param height the height of its mouth: what is no more than 2 above that is in the pit
 * @param type a number of the game's own, for rules to read
 */
public record Pit(
        double x, double z, double width, double depth, double leftSlant, double rightSlant, double height, int type)
        implements Footprint {
    /** One with straight sides, at height 0. */
    public Pit(double x, double z, double width, double depth) {
        this(x, z, width, depth, 0, 0, 0, 0);
    }
}
