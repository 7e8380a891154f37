package dev.brawl.model;

import lombok.AccessLevel;
import lombok.AllArgsConstructor;
import lombok.Value;
import lombok.With;

/** How a model changes the force that it deals with one attack type. */
@Value
@With
@AllArgsConstructor(access = AccessLevel.PRIVATE)
public class Offense {
    public static final Offense DEFAULT = new Offense(1, 0, Integer.MIN_VALUE, Integer.MAX_VALUE);

    float factor;
    int adjust;
    int min;
    int max;

    /** The force times the factor, truncated, adjusted and kept within the limits. */
    public int apply(int force) {
        return scale(force, factor, adjust, min, max);
    }

    static int scale(int force, float factor, int adjust, int min, int max) {
        // A factor of 1 must not round a force beyond the 24 bits of a float.
        long scaled = factor == 1 ? force : (int) (force * factor);
        return (int) Math.min(Math.max(scaled + adjust, min), max);
    }
}
