package dev.brawl.model;

import dev.brawl.base.AnimationNames;

/** The situation from which a fighter starts an animation. It follows from the animation's name. */
public enum MoveKind {
    /** Standing: {@code attack1}, {@code upper}, {@code runattack} and the like. */
    GROUND,
    /** In a jump: {@code jumpattack} and the like, and {@code jumpspecial}. */
    AIR,
    /** Holding another: {@code grabattack} and the like, and {@code throw}. */
    GRAB,
    /** {@code special} and {@code special2}. */
    SPECIAL,
    /** {@code freespecial} with any number. */
    FREESPECIAL,
    /** No fighter chooses it: reactions, {@code follow}, {@code riseattack}, walks and the rest. */
    NONE;

    /** The kind of the animation of this name, in any spelling. */
    public static MoveKind of(String animation) {
        String name = AnimationNames.canonical(animation);
        return switch (AnimationNames.stem(name)) {
            case "attack", "attackup", "attackdown", "attackforward", "attackbackward", "attackboth" -> GROUND;
            case "chargeattack", "duckattack", "runattack", "runslide", "slide", "throwattack", "upper" -> GROUND;
            case "jumpattack", "jumpforward", "runjumpattack", "jumpspecial" -> AIR;
            case "throw" -> GRAB;
            case "special" -> SPECIAL;
            case "freespecial" -> FREESPECIAL;
            default -> AnimationNames.isGrabAttack(name) ? GRAB : NONE;
        };
    }
}
