package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
import lombok.Getter;

/** The common part of {@link DamageApplied} and {@link HealthAtZero}. Native rules react to the last of the two. */
@Getter
public abstract class Wound extends AttackEvent {
    /** The source of the damage: a projectile stays itself, and the engine's own damage names the victim. */
    private final Entity attacker;

    private final Attack attack;

    /** How the damage arrived. */
    private final DamageRoute route;

    Wound(Body self, Entity attacker, Attack attack, DamageRoute route) {
        super(self);
        this.attacker = attacker;
        this.attack = attack;
        this.route = route;
    }

    /** For native rules: whether death and the reaction are decided on this event. */
    public abstract boolean isDecisive();

    /** For native rules: has the last word, so that no later one runs. */
    public void settle() {
        markSettled();
    }

    /** For native rules: the raw force below which {@code self} feels no pain from this type; 0 for none. */
    public int getPainThreshold() {
        return getBody().defense(getAttackType()).getPain();
    }
}
