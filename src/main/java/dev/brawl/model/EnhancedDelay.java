package dev.brawl.model;

import lombok.AccessLevel;
import lombok.AllArgsConstructor;
import lombok.Value;
import lombok.With;

/** A change to the duration of all of a model's frames. */
@Value
@With
@AllArgsConstructor(access = AccessLevel.PRIVATE)
class EnhancedDelay {
    private static final Range ANY = Range.of(0, Integer.MAX_VALUE);

    static final EnhancedDelay NONE = new EnhancedDelay(ANY, 1, 0, ANY);

    /** The durations that are changed. */
    Range range;

    float multiplier;
    int modifier;
    Range cap;

    int apply(int duration) {
        return range.contains(duration)
                ? Offense.scale(duration, multiplier, modifier, cap.getMin(), cap.getMax())
                : duration;
    }
}
