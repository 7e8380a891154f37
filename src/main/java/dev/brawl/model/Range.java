package dev.brawl.model;

import lombok.Value;
import lombok.With;

/** An interval of whole numbers that includes both bounds. */
@Value(staticConstructor = "of")
@With
public class Range {
    public static final Range UNLIMITED = of(Integer.MIN_VALUE, Integer.MAX_VALUE);
    public static final Range EMPTY = of(Integer.MAX_VALUE, Integer.MIN_VALUE);

    int min;
    int max;

    /** From -reach to reach. */
    public static Range around(int reach) {
        return of(-reach, reach);
    }

    public boolean contains(int value) {
        return min <= value && value <= max;
    }

    public boolean isEmpty() {
        return min > max;
    }
}
