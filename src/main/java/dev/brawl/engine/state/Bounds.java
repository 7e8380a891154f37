package dev.brawl.engine.state;

import dev.brawl.model.Footprint;

/** A rectangle on the floor. Its edges belong to it. */
public record Bounds(double left, double right, double far, double near) {
    static Bounds of(Footprint area) {
        return new Bounds(leftOf(area), rightOf(area), area.z() - 1, area.z() + area.depth() + 1);
    }

    /** Its least x. One unit to spare covers the rounding of a slanted side. */
    public static double leftOf(Footprint area) {
        return area.x() + Math.min(0, area.leftSlant()) - 1;
    }

    public static double rightOf(Footprint area) {
        return area.x() + area.width() + Math.max(0, area.rightSlant()) + 1;
    }

    /** Those of all places that truncate to a whole number in these ranges. */
    public static Bounds ofWhole(long left, long right, long far, long near) {
        return new Bounds(below(left), -below(-right), below(far), -below(-near));
    }

    boolean contains(Actor actor) {
        return left <= actor.getX() && actor.getX() <= right && far <= actor.getZ() && actor.getZ() <= near;
    }

    boolean overlaps(Bounds other) {
        return left <= other.right && other.left <= right && far <= other.near && other.far <= near;
    }

    /** Every place beyond the range of an int truncates to its end. */
    private static double below(long whole) {
        return whole <= -Integer.MAX_VALUE ? Double.NEGATIVE_INFINITY : whole - 1.0;
    }
}
