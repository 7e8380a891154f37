package dev.brawl.event;

/** The way by which damage reaches an entity, which decides the steps that go with it. */
public enum DamageRoute {
    /** The handler of fighters, traps and projectiles: effects, death and a reaction. */
    STANDARD,
    /** Damage on landing: effects and death, but no reaction. */
    LANDING,
    /** A recursive tick that only changes health. */
    QUIET,
    BIKER,
    OBSTACLE,
    /** The entity has no handler. */
    NONE
}
