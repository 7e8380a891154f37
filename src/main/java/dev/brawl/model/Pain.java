package dev.brawl.model;

import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;

/** How a model reacts to a hit that it survives. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class Pain {
    public static final Pain DEFAULT = builder().build();

    /** No pain animation; knock-downs still happen. */
    boolean disabled;

    /** Not knocked down while on the ground. */
    boolean fallDisabled;

    /** A hit in the air may leave it upright. */
    boolean fallDisabledInAir;

    /** Whether a hit from behind plays the back animations. */
    boolean back;

    /** The drop that it absorbs before it goes down. */
    float knockdownCount;

    int jugglePoints;
    int escapeHits;
}
