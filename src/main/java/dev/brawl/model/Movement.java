package dev.brawl.model;

import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;

/** What acts on a moving entity: the flags of {@code move_config}. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class Movement {
    public static final Movement NONE = builder().build();

    boolean gravity;

    /** Whether the base stays where it is, in place of following the terrain. */
    boolean noAdjustBase;

    boolean noMove;
    boolean noFlip;
    boolean noHitHead;

    /** Whether a shot dies on meeting the ground. */
    boolean groundDeath;

    boolean wallDeflection;
    boolean subjectToBasemap;
    boolean subjectToHole;
    boolean subjectToMinZ;
    boolean subjectToMaxZ;
    boolean subjectToObstacle;
    boolean subjectToPlatform;
    boolean subjectToScreen;
    boolean subjectToWall;

    Movement withTerrain(boolean on) {
        return withSubjectToHole(on).withSubjectToPlatform(on).withSubjectToWall(on);
    }

    Movement withZLimits() {
        return withSubjectToMinZ(true).withSubjectToMaxZ(true);
    }
}
