package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
import lombok.Getter;

/** Health has changed, and neither death nor a reaction has been decided. OpenBOR's takedamage. */
@Getter
public final class DamageApplied extends Wound {
    /** Health before this damage. */
    private final int healthBefore;

    /** That, less health as the event begins: overkill counts, and healing is negative. */
    private final int healthLost;

    /** Raised by the engine only. */
    public DamageApplied(Body self, Entity attacker, Attack attack, int healthBefore) {
        super(self, attacker, attack);
        this.healthBefore = healthBefore;
        this.healthLost = healthBefore - self.getHealth();
    }
}
