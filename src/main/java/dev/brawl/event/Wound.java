package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
import lombok.Getter;

/** The common part of {@link DamageApplied} and {@link HealthAtZero}. */
@Getter
public abstract class Wound extends AttackEvent {
    /** The source of the damage: a projectile stays itself, and the engine's own damage names the victim. */
    private final Entity attacker;

    private final Attack attack;

    Wound(Body self, Entity attacker, Attack attack) {
        super(self);
        this.attacker = attacker;
        this.attack = attack;
    }
}
