package dev.brawl.world;

/**
 * A ramp along x, whose far left corner is at x, z. It has one height for each whole unit. It lifts whatever comes
 * onto it, from any side, and it covers pits.
 *
 * @param x its left edge
 * @param z its far edge
 * @param width its size along x
 * @param depth its size along z
 * @param leftHeight its height at the left edge
 * @param rightHeight its height at the right edge
 * @param flatFrom the x from which it has its full height, on the side of its high end; 0 for none
 */
public record Basemap(int x, int z, int width, int depth, double leftHeight, double rightHeight, int flatFrom) {
    /** One that slopes all the way. */
    public Basemap(int x, int z, int width, int depth, double leftHeight, double rightHeight) {
        this(x, z, width, depth, leftHeight, rightHeight, 0);
    }

    /** Its height at this point, or {@link Terrain#NO_FLOOR} beside it. */
    public float heightAt(double atX, double atZ) {
        long column = (long) (int) atX - x;
        long row = (long) (int) atZ - z;
        if (column < 0 || column >= width || row < 0 || row >= depth) {
            return Terrain.NO_FLOOR;
        }
        float left = (float) leftHeight;
        float right = (float) rightHeight;
        boolean rises = left <= right;
        boolean flat = flatFrom != 0 && (rises ? (int) atX >= flatFrom : (int) atX <= flatFrom);
        if (flat || column == (rises ? width - 1 : 0)) {
            return Math.max(left, right);
        }
        return left + column * ((right - left) / (width - 1));
    }
}
