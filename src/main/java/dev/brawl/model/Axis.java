package dev.brawl.model;

/** A direction of movement. The order is that of OpenBOR's {@code PLANE_} constants. */
public enum Axis {
    /** Left and right. */
    X,
    /** Up and down. */
    Y,
    /** Toward the viewer and away. */
    Z
}
