package dev.brawl.model;

import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;
import org.jspecify.annotations.Nullable;

/** How an entity follows its parent: the {@code child_follow_*} commands. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class Following {
    /** The target point, from the parent; x is along the parent's facing. */
    Xyz offset;

    /** Outside this, the follower walks to the target point. */
    Zone range;

    /** Outside this, it runs. */
    Zone runRange;

    /** Outside this, it is recalled. Unlimited for a follower that never is. */
    Zone recallRange;

    Xyz recallOffset;

    /** Null for none. */
    @Nullable String recallAnimation;

    /** With the parent inside this, the follower faces by the direction rule. */
    Zone directionRange;

    FacingRule direction;

    /** The defaults, which come from the minimum of the idle animation's range. They recall nobody. */
    static Following defaults(int idleMin) {
        int reach = idleMin == 0 ? 100 : idleMin;
        Range near = Range.around(reach);
        Range far = Range.around((int) (reach + 100.0));
        return builder()
                .offset(Xyz.ZERO)
                .range(Zone.of(near, near, Range.around(reach / 2), Range.UNLIMITED))
                .runRange(Zone.of(far, far, far, Range.UNLIMITED))
                .recallRange(Zone.UNLIMITED)
                .recallOffset(Xyz.ZERO)
                .recallAnimation("respawn")
                .directionRange(Zone.UNLIMITED.withX(Range.EMPTY))
                .direction(FacingRule.TOWARD)
                .build();
    }

    /** A recall range that leaves room to walk and to run: this much wider than both of those ranges. */
    Zone recallRangeBeyond(int margin) {
        return Zone.UNLIMITED
                .withX(beyond(range.getX(), runRange.getX(), margin))
                .withZ(beyond(range.getZ(), runRange.getZ(), margin));
    }

    /** Widens the recall range to take in the place of a recall, from which it would be recalled again for ever. */
    Following withRoomForRecall() {
        int x = (int) recallOffset.getX();
        // The offset is along the parent's facing and the range along the follower's, so either sign can occur.
        return withRecallRange(recallRange
                .withX(including(including(recallRange.getX(), x), -x))
                .withY(including(recallRange.getY(), -(int) recallOffset.getY()))
                .withZ(including(recallRange.getZ(), -(int) recallOffset.getZ())));
    }

    private static Range beyond(Range walk, Range run, int margin) {
        return Range.of((int) (Math.min(0.0, Math.min(walk.getMin(), run.getMin())) - margin), (int)
                (Math.max(0.0, Math.max(walk.getMax(), run.getMax())) + margin));
    }

    private static Range including(Range range, int distance) {
        return distance == 0 ? range : Range.of(Math.min(range.getMin(), distance), Math.max(range.getMax(), distance));
    }
}
