package dev.brawl.event;

import dev.brawl.model.Behavior;

/** What an entity does by itself at each think. With any routine it thinks every two ticks, else on every tick. */
public enum Routine {
    NONE,
    /** Input or AI, which are the host's; with a parent it may follow. */
    FIGHTER,
    TRAP,
    SHOT,
    BOMB,
    STAR,
    BIKER,
    /** A prop that walks across the screen. */
    WALKER,
    /** A mount that has lost its rider for the last time. */
    RUNAWAY,
    TEXT,
    STEAMER,
    STEAM,
    BROKEN_OBSTACLE,
    FLYING_OBSTACLE;

    /** The routine of a thinking entity with this {@code aimove}. */
    public static Routine of(Behavior behavior) {
        return switch (behavior) {
            case NORMAL, NO_MOVE -> FIGHTER;
            case SHOT, HOMING_SHOT -> SHOT;
            case BOMB -> BOMB;
            case STAR -> STAR;
            case BIKER -> BIKER;
        };
    }
}
