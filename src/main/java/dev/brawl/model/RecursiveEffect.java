package dev.brawl.model;

import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;
import org.jspecify.annotations.Nullable;

/** Damage that goes on after a hit, such as poison. Times are in ticks. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class RecursiveEffect {
    /** How many effects an entity can carry at once. */
    public static final int SLOTS = 16;

    /** The slot that it overwrites. */
    int index;

    int force;
    int interval;
    int duration;
    boolean hp;
    boolean mp;
    boolean nonLethal;

    /** Null for the type of the hit that brought it. */
    @Nullable AttackType type;

    int tag;

    /** An effect in slot 0 that takes health, and can kill. */
    public static RecursiveEffect of(int force, int interval, int duration) {
        return builder()
                .force(force)
                .interval(interval)
                .duration(duration)
                .hp(true)
                .build();
    }
}
