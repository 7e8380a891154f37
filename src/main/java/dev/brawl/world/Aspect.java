package dev.brawl.world;

/** A part of a world's state. A rule's further matches are tested again only when a part that it reads has changed. */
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
    /** Which model an entity uses, and the item that it holds. */
    WEAPON,
    VARIABLES,
    /** Which entities exist. */
    POPULATION,
    /** What rules have recorded on the event itself. */
    DECISION,
    /** An entity's type, handler, faction, offense and defense, and what is attached to it. */
    TRAITS,
    /** What an entity remembers of the hits that it gave and took. */
    HITS,
    COLOR,
    /** A player's score and lives. */
    SCORE,
    /** Timers, the clock and the end of the level. */
    TIME;

    /** This aspect's place in a mask of changes. */
    public int bit() {
        return 1 << ordinal();
    }
}
