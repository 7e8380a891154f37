package dev.brawl.model;

import lombok.Value;
import lombok.With;

/** A range on each axis, and one for the height of the floor. */
@Value(staticConstructor = "of")
@With
public class Zone {
    public static final Zone UNLIMITED = of(Range.UNLIMITED, Range.UNLIMITED, Range.UNLIMITED, Range.UNLIMITED);

    Range x;
    Range y;
    Range z;
    Range base;

    public boolean contains(int dx, int dy, int dz, int dbase) {
        return x.contains(dx) && y.contains(dy) && z.contains(dz) && base.contains(dbase);
    }
}
