package dev.brawl.model;

/** The way an entity looks along the x axis. */
public enum Facing {
    LEFT,
    RIGHT;

    /** The direction as a factor for x: -1 or 1. */
    public int sign() {
        return this == LEFT ? -1 : 1;
    }

    public Facing opposite() {
        return this == LEFT ? RIGHT : LEFT;
    }
}
