package dev.brawl.model;

import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;

/** How a model gets up. Times are in ticks. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class Rise {
    /** The time that stands for the default of the model's type. */
    static final int TYPE_DEFAULT = -1;

    public static final Rise DEFAULT =
            builder().time(TYPE_DEFAULT).blinking(true).build();

    /** Taken off the 200 ticks that it lies: {@code risetime}. */
    int time;

    /** Taken off the wait before a rise attack. */
    int attackTime;

    /** Whether a rise attack goes by the last damage type: {@code riseattacktype}. */
    boolean typedAttack;

    /** How long it is intangible after rising: {@code riseinv}. */
    int invincibility;

    /** Whether it blinks for that time. */
    boolean blinking;
}
