package dev.brawl.model;

import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;

/** How a model's MP comes back. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class Energy {
    public static final Energy DEFAULT = builder().rate(2).chargeRate(2).build();

    /** The MP regained each second, or for each hit where the module says so. */
    int rate;

    /** How MP drifts around the stable value: the second argument of {@code mpset}. */
    int stableMode;

    int stableValue;
    int dropRate;
    int chargeRate;
}
