package dev.brawl.event;

/** A yes-or-no part of an entity's state, which native rules set and read. */
public enum Mark {
    DEAD,
    /** It was airborne when its death was committed. */
    AIR_DEATH,
    /** Chip damage killed it, and its chip death animation is to play out. */
    CHIP_DEATH,
    /** Landing damage left it without health, whether or not it died of that. */
    SPENT_ON_LANDING,
    /** It dies as with {@code falldie 2}, whatever its model says. */
    DIES_AFTER_FALL,
    /** It plays a death animation, whatever its model says. */
    SHOWS_DEATH,
    CORPSE,
    /** A player whose life has been counted as lost. */
    LIFE_LOST,
    BOSS,
    DOWN,
    FROZEN,
    BLINKING,
    /** It blinks until its invincibility ends or is replaced. */
    INVINCIBLE_BLINKING,
    IN_PAIN,
    /** It was hit from behind, and may use its back animations. */
    BACK_PAIN,
    IDLING,
    FALLING,
    RISING,
    ATTACKING,
    JUMPING,
    RUNNING,
    /** The game is walking it, so it stops when it acts. */
    STEERED,
    BLOCKING,
    /** Blasted or thrown: the attack boxes of its fall are live. */
    BLASTED,
    THROWN,
    /** It will come down from its throw on its feet. */
    SAFE_LANDING,
    /** It cannot be grabbed until it has risen. */
    UNGRABBABLE,
    /** It can never be grabbed. */
    NEVER_GRABBED,
    /** It holds someone by an attack's {@code grabin}, not by a grab. */
    GRABBED_IN,
    /** It has a binding, whose target may have gone. */
    BOUND,
    /** It has been picked up, and waits out of sight. */
    PARKED,
    /** It is removed once one of its hits connects. */
    HIT_AUTOKILL,
    /** It is removed once an animation finishes. */
    ANIMATION_AUTOKILL,
    /** A shot that gains animation autokill at its first think. */
    STATIONARY,
    /** A bomb that has hit something or been hit, and detonates at its next think. */
    TRIGGERED,
    DETONATED,
    /** It has been inside a wall or a platform since its last think. */
    AT_WALL,
    /** Its fall has struck a wall, a platform or an obstacle since it last touched the ground. */
    CRASHED,
    /** A knife model was loaded when it last looked for ammunition. */
    KNIFE_AVAILABLE,
    /** A star model was loaded then. */
    STAR_AVAILABLE,
    /** With {@code mpstable 4}: its magic points are on their way down. */
    MP_DRAINING,
    /** The energy cost of its current animation has been charged. */
    PAID,
    /** This and the marks down to {@link #WALL_DEFLECTION} come from a {@code Movement}. */
    GRAVITY,
    /** Its base is the floor beneath it, not a fixed height. */
    FOLLOWS_TERRAIN,
    /** It sinks into pits. */
    FALLS_IN_PITS,
    /** It stops at the far edge of the floor. */
    MIN_Z,
    /** It stops at the near edge of the floor. */
    MAX_Z,
    /** It is kept on the screen. */
    ON_SCREEN,
    /** As a shot, it dies on the ground. */
    GROUND_DEATH,
    /** As a projectile, it rebounds from walls. */
    WALL_DEFLECTION,
    /** Nothing stops it along the floor: not the terrain, and not the edges of the floor or of the screen. */
    MOVES_FREELY,
    /** Its velocity counts double along the floor. */
    DOUBLE_SPEED,
    /** As a shot, it homes in whatever its subtype. */
    HOMING,
    /** It has thrown something, which its weapon has not been charged for yet. */
    SHOT_OWED,
    /** Its hold on another is about to cost it its weapon. */
    DISARMED_BY_HOLD,
    /** In a module with {@code nocost}, its attack has connected and is not yet paid for. */
    COST_OWED,
    /** Its action goes on until it is on the ground, even if the animation ends in the air. The next action clears it. */
    AWAITS_GROUND,
    /** A script has said whether it can be grabbed, which its next rise undoes. */
    GRABBABILITY_LAPSES;

    /** This mark's place in a mask. */
    public long bit() {
        return 1L << ordinal();
    }

    /** That bit if the condition holds, and otherwise 0. */
    public long bitIf(boolean condition) {
        return condition ? bit() : 0;
    }

    /** The mask of these marks. */
    public static long mask(Mark... marks) {
        long mask = 0;
        for (Mark mark : marks) {
            mask |= mark.bit();
        }
        return mask;
    }
}
