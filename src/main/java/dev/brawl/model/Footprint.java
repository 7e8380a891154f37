package dev.brawl.model;

/**
 * An area of the floor, whose far and near edges run along x. Its sides may slant, as they must to match a background
 * that is drawn in perspective. Its edges belong to it.
 */
public interface Footprint {
    /** The left end of its far edge. */
    double x();

    /** Its far edge. */
    double z();

    /** The length of its far edge. */
    double width();

    /** Its size along z. */
    double depth();

    /** How much further right its left side is at the near edge than at the far one. */
    double leftSlant();

    /** The same for its right side. */
    double rightSlant();

    /** Whether this point lies in it. */
    default boolean covers(double atX, double atZ) {
        return covers(0, 0, (float) atX, (float) atZ);
    }

    /** Whether this point lies in it, once it has been moved by dx and dz. */
    default boolean covers(float dx, float dz, float atX, float atZ) {
        // In floats and from the near edge, as in OpenBOR, so that a slanted side stops a move on the same tick.
        float near = dz + (float) (z() + depth());
        return atZ <= near
                && atZ >= near - (float) depth()
                && atX >= dx + (float) (x() + leftSlant()) + shift(leftSlant(), depth(), near - atZ)
                && atX <= dx + (float) (x() + width() + rightSlant()) + shift(rightSlant(), depth(), near - atZ);
    }

    /** Where its left side is at this z. */
    default double leftAt(double atZ) {
        return x() - shift(leftSlant(), depth(), (float) (atZ - z()));
    }

    /** Where its right side is at this z. */
    default double rightAt(double atZ) {
        return x() + width() - shift(rightSlant(), depth(), (float) (atZ - z()));
    }

    private static float shift(double slant, double depth, float back) {
        return slant == 0 || back == 0 ? 0 : back * ((float) -slant / (float) depth);
    }
}
