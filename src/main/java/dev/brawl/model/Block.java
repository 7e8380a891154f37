package dev.brawl.model;

import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;

/** How a model blocks. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class Block {
    public static final Block DEFAULT = builder().guardRate(2).build();

    boolean disabled;

    /** Whether a block always holds, whatever the odds: {@code nopassiveblock}. */
    boolean active;

    /** Whether it also blocks hits from behind. */
    boolean back;

    /** A mask: the block holds if a random number shares no bit with it. */
    int odds;

    /** With the defense's threshold, the force that cannot be blocked; 0 for none. */
    int threshold;

    /** The force from which a block plays its pain animation. */
    int pain;

    /** The size of the guard pool; 0 for none. */
    int guardPoints;

    /** The guard points regained each second. */
    int guardRate;
}
