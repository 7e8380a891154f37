package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.world.Entity;

/** Damage has left no health. Restoring some still prevents the death. OpenBOR's ondeath. */
public final class HealthAtZero extends Wound {
    /** Raised by the engine only. */
    public HealthAtZero(Entity attacker, Attack attack, DamageRoute route) {
        super(attacker, attack, route);
    }

    @Override
    @ForNativeRules
    public boolean isDecisive() {
        return true;
    }
}
