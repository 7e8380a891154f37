package dev.brawl.model;

/**
 * The solid block that an entity is on one frame: {@code platform}. It is measured from the entity's position, and is
 * not mirrored with its facing. Others stand on its top, and are stopped by its sides and its underside.
 *
 * @param x the left end of its far edge
 * @param z its far edge
 * @param width the length of its far edge
 * @param depth its size along z
 * @param height its top, above the entity's feet
 * @param leftSlant how much further right its left side is at the near edge
 * @param rightSlant the same for its right side
 */
public record Platform(
        double x, double z, double width, double depth, double height, double leftSlant, double rightSlant)
        implements Footprint {
    /** One with straight sides. */
    public Platform(double x, double z, double width, double depth, double height) {
        this(x, z, width, depth, height, 0, 0);
    }
}
