package dev.brawl.model;

/** What has stopped a move. */
public enum Barrier {
    /** The side of a wall. */
    WALL,
    /** The side of another entity's platform. */
    PLATFORM,
    /** An obstacle or a trap that has a body box and no platform. */
    OBSTACLE,
    /** The underside of another entity's platform. */
    CEILING,
    /** The far or the near edge of the floor. */
    FLOOR_EDGE,
    /** A side of the screen. */
    SCREEN_EDGE,
    /** Another entity's push box. */
    ENTITY
}
