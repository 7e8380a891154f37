package dev.brawl.model;

/** A model's {@code subtype}. */
public enum Subtype {
    NONE,
    BIKER,
    NOTGRAB,
    ARROW,
    TOUCH,
    WEAPON,
    NOSKIP,
    FLYDIE,
    BOTH,
    PROJECT,
    FOLLOW,
    CHASE
}
