package dev.brawl.event;

/** What an entity is waiting for. When the wait is over, its next think raises {@code ActionDue}. */
public enum Action {
    NONE,
    /** The end of an animation: a spawn, a recall, a block, a safe landing, or one that a command started. */
    ANIMATE,
    /** The ground, after spawning in the air. */
    DROP,
    /** The end of the animation, on the ground. */
    PAIN,
    /** Coming to rest on the ground. */
    FALL,
    /** Its wait time or, without health, each next stage of its death. */
    LIE,
    /** The end of the rise animation. */
    RISE,
    /** Its wait time, and then removal. */
    VANISH,
    /** The next think, at which a player's corpse costs a life. */
    LOSE_LIFE,
    /** The end of its hold on another. */
    HOLD,
    /** The end of another's hold on it. */
    HELD,
    /** The frame on which it lets go of a throw. */
    WIND_UP,
    /** The end of a bomb's last animation. */
    EXPLODE,
    /** The next think, at which a follower returns to its parent. */
    RECALL,
    /** The end of the turn animation. */
    TURN,
    /** The end of the animation and the ground, after a step off a ledge. */
    WALK_OFF
}
