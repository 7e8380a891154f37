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
    @Getter(onMethod_ = @ForNativeRules)
    private final DamageRoute route;

    Wound(Body self, Entity attacker, Attack attack, DamageRoute route) {
        super(self);
        this.attacker = attacker;
        this.attack = attack;
        this.route = route;
    }

    /** Whether death and the reaction are decided on this event. */
    @ForNativeRules
    public abstract boolean isDecisive();

    /** Has the last word, so that no later one runs. */
    @ForNativeRules
    public void settle() {
        markSettled();
    }

    /** The raw force below which {@code self} feels no pain from this type; 0 for none. */
    @ForNativeRules
    public int getPainThreshold() {
        return getBody().defense(getAttackType()).getPain();
    }
}
