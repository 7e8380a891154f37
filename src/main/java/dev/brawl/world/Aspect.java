package dev.brawl.world;

/** A part of a world's state. Rules are matched again only when a part that they read has changed. */
public enum Aspect {
    HEALTH,
    MP,
    GUARD,
    POSITION,
    VELOCITY,
    FACING,
    ANIMATION,
    /** Yes-or-no states and the current action. */
    STATE,
    /** Parents, owners, grabs and bindings. */
    LINKS,
    OPPONENT,
    /** Which model an entity uses. */
    WEAPON,
    VARIABLES,
    /** Which entities exist. */
    POPULATION,
    /** What rules have recorded on the event itself. */
    DECISION,
    /** Counters and settings that rules seldom read. */
    OTHER;

    /** This aspect's place in a mask of changes. */
    public int bit() {
        return 1 << ordinal();
    }
}
