package dev.brawl.model;

/** How an entity moves by itself: {@code aimove}. Styles that need enemy AI are {@code NORMAL}. */
public enum Behavior {
    NORMAL,
    NO_MOVE,
    BOMB,
    STAR,
    SHOT,
    /** {@code arrow} with {@code chase}. */
    HOMING_SHOT,
    BIKER
}
