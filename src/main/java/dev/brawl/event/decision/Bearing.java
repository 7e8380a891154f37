package dev.brawl.event.decision;

import lombok.Value;

/** Where a follower's target point lies, and which of the follower's ranges it is outside. */
@Value
public class Bearing {
    /** The point on the stage. */
    float x;

    float z;

    /** Outside the follow range along x. */
    boolean farInX;

    boolean farInZ;

    /** Outside the follow range in height, or in the height of the floor. */
    boolean farInHeight;

    boolean outsideRunRange;
    boolean outsideRecallRange;

    /** Whether the parent itself is inside the direction range. */
    boolean insideDirectionRange;

    /** Whether some axis puts the point beyond the follow range. */
    public boolean isFar() {
        return farInX || farInZ || farInHeight;
    }
}
