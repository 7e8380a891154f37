package dev.brawl.model;

import lombok.Value;

/** {@code counterrange}: the frames on which a hit is answered with the follow animation. */
@Value(staticConstructor = "of")
public class Counter {
    /** Which hits are countered: conditions 1 to 4. */
    public enum Condition {
        NOT_LETHAL,
        /** Not lethal, and from a hostile attacker. */
        HOSTILE,
        /** As {@link #HOSTILE}, from the front, blockable, and not a freeze. */
        HOSTILE_BLOCKABLE,
        ALWAYS
    }

    Range frames;
    Condition condition;

    /** Whether the countered hit still takes health. */
    boolean damaged;
}
