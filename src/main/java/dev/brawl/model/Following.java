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

    /** Outside this, a model of subtype follow is recalled. */
    Zone recallRange;

    Xyz recallOffset;

    /** Null for none. */
    @Nullable String recallAnimation;

    /** With the parent inside this, the follower faces by the direction rule. */
    Zone directionRange;

    FacingRule direction;

    /** The defaults, which come from the minimum and maximum of the idle animation's range. */
    static Following defaults(int idleMin, Range recall) {
        int reach = idleMin == 0 ? 100 : idleMin;
        Range near = Range.around(reach);
        Range far = Range.around((int) (reach + 100.0));
        return builder()
                .offset(Xyz.ZERO)
                .range(Zone.of(near, near, Range.around(reach / 2), Range.UNLIMITED))
                .runRange(Zone.of(far, far, far, Range.UNLIMITED))
                .recallRange(Zone.UNLIMITED.withX(recall).withZ(recall))
                .recallOffset(Xyz.ZERO)
                .recallAnimation("respawn")
                .directionRange(Zone.UNLIMITED.withX(Range.EMPTY))
                .direction(FacingRule.TOWARD)
                .build();
    }
}
