package dev.brawl.world;

import org.jspecify.annotations.Nullable;

/**
 * A game's own geometry, such as a tile map, for the built-in stage. It is asked for each entity on each tick, so its
 * answers may change, and must be quick. Snapshots do not hold it.
 */
public interface Terrain {
    /** The height of the floor where there is none. */
    float NO_FLOOR = -1000;

    /** The tallest wall at this point. The stage needs only its height; rules get all of it. */
    @Nullable Wall wallAt(double x, double z);

    /** The pit at this point. */
    default @Nullable Pit pitAt(double x, double z) {
        return null;
    }

    /** The height of a ramp or of rolling ground at this point, from 0 up, or {@link #NO_FLOOR} if there is neither. */
    default float basemapAt(double x, double z) {
        return NO_FLOOR;
    }
}
