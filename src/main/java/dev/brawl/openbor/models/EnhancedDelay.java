package dev.brawl.openbor.models;

import dev.brawl.model.Animation;
import dev.brawl.model.Offense;
import dev.brawl.model.Range;
import lombok.With;

/** A change to the duration of those of a model's frames whose duration is in the range. */
@With
record EnhancedDelay(Range range, float multiplier, int modifier, Range cap) {
    private static final Range ANY = Range.of(0, Integer.MAX_VALUE);

    static final EnhancedDelay NONE = new EnhancedDelay(ANY, 1, 0, ANY);

    Animation apply(Animation animation) {
        if (multiplier == 1 && modifier == 0 && cap.equals(ANY)) {
            return animation;
        }
        var delayed = animation.toBuilder().clearFrames();
        animation.getFrames().forEach(frame -> delayed.frame(frame.withDuration(apply(frame.getDuration()))));
        return delayed.build();
    }

    private int apply(int duration) {
        // OpenBOR scales a delay with the arithmetic of an offense.
        Offense scale = Offense.DEFAULT.withFactor(multiplier).withAdjust(modifier);
        return range.contains(duration)
                ? scale.withMin(cap.getMin()).withMax(cap.getMax()).apply(duration)
                : duration;
    }
}
