package dev.brawl.model;

/** The ways in which an entity can be invincible. */
public enum Invincibility {
    INTANGIBLE,
    HP_MINIMUM,
    HP_NULLIFY,
    HP_RESET
}
