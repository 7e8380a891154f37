package dev.brawl.model;

/** How an entity turns in relation to another, such as its attacker or its parent. */
public enum FacingRule {
    NONE,
    SAME,
    OPPOSITE,
    RIGHT,
    LEFT,
    TOWARD,
    AWAY;

    /** The facing that this rule gives an entity at {@code x}. Equal positions never turn it. */
    public Facing apply(Facing current, double x, Facing other, double otherX) {
        Facing toward = otherX < x ? Facing.LEFT : Facing.RIGHT;
        return switch (this) {
            case NONE -> current;
            case SAME -> other;
            case OPPOSITE -> other.opposite();
            case RIGHT -> Facing.RIGHT;
            case LEFT -> Facing.LEFT;
            case TOWARD -> otherX == x ? current : toward;
            case AWAY -> otherX == x ? current : toward.opposite();
        };
    }
}
