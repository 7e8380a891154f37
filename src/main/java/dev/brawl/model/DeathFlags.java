package dev.brawl.model;

import lombok.AccessLevel;
import lombok.Builder;
import lombok.Value;
import lombok.With;

/** The stages of a death sequence, for a death in the air or for one on the ground. */
@Value
@With
@Builder(access = AccessLevel.PRIVATE)
public class DeathFlags {
    public static final DeathFlags NONE = builder().build();

    /** Fall first, and go on once lying. */
    boolean fallLand;

    /** Wait for the end of what it is playing. */
    boolean fallLie;

    /** Play a death animation. */
    boolean death;

    boolean removeVanish;
    boolean removeCorpse;
    boolean blinkFall;
    boolean blinkDeath;
    boolean blinkRemove;

    /** Whether any stage blinks. */
    public boolean isBlinking() {
        return blinkFall || blinkDeath || blinkRemove;
    }
}
