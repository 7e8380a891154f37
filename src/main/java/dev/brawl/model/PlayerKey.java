package dev.brawl.model;

/** A key of a player's pad, as OpenBOR has them. Saved games hold their ordinals, so a new one goes last. */
public enum PlayerKey {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    ATTACK,
    ATTACK2,
    ATTACK3,
    ATTACK4,
    JUMP,
    SPECIAL,
    START,
    SCREENSHOT;

    /** This key's place in a mask of keys. */
    public int bit() {
        return 1 << ordinal();
    }
}
