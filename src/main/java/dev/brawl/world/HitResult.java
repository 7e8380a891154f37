package dev.brawl.world;

/** What came of one hit. */
public enum HitResult {
    /** It could not touch the target, or the target refused the damage. */
    REJECTED,
    /** A rule vetoed or absorbed it. */
    CANCELLED,
    BLOCKED,
    COUNTERED,
    HIT
}
