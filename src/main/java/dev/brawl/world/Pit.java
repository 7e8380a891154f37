package dev.brawl.world;

/**
 * A hole in the floor, whose far left corner is at x, z.
 *
 * @param x its left edge
 * @param z its far edge
 * @param width its size along x
 * @param depth its size along z
 */
public record Pit(double x, double z, double width, double depth) {
    /** Whether this point of the floor is missing. */
    public boolean covers(double atX, double atZ) {
        return atX >= x && atX <= x + width && atZ >= z && atZ <= z + depth;
    }
}
