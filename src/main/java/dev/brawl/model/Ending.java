package dev.brawl.model;

/** How what an entity is doing will end. OpenBOR's {@code takeaction}. */
public enum Ending {
    /** It does not end by itself. */
    NONE,
    /** It idles when its animation has finished and, if it is attacking, it is on the ground. */
    ANIMATION,
    /** It idles when it lands, as after a jump. */
    LANDING,
    /** It idles when its animation has finished on the ground, or goes back to being held. */
    PAIN,
    /** It lies when it has come to rest, and then rises or dies. */
    FALL,
    /** It idles when its grab is broken. */
    GRAB
}
