package dev.brawl.world;

import dev.brawl.model.Footprint;

/**
 * A block that rises from the floor, and whose far left corner is at x, z. Its sides stop what is lower than its top,
 * and its top is a floor.
 *
 * @param x the left end of its far edge
 * @param z its far edge
 * @param width the length of its far edge
 * @param depth its size along z
 * @param height its top
 * @param leftSlant how much further right its left side is at the near edge
 * @param rightSlant the same for its right side
 * @param type a number of the game's own, for rules and {@code hitwalltype} to read
 */
public record Wall(
        double x, double z, double width, double depth, double height, double leftSlant, double rightSlant, int type)
        implements Footprint {
    /** One with straight sides. */
    public Wall(double x, double z, double width, double depth, double height) {
        this(x, z, width, depth, height, 0, 0, 0);
    }
}
