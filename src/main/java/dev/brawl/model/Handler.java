package dev.brawl.model;

/** How an entity takes damage. With {@code NONE} it cannot be hit. */
public enum Handler {
    NONE,
    STANDARD,
    PLAYER,
    ARROW,
    BIKER,
    OBSTACLE
}
