package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
import lombok.Getter;

/** {@code self} has been launched, and its fall animation has started. OpenBOR's onfall. */
@Getter
public final class FallStarted extends AttackEvent {
    /** Who caused the fall. */
    private final Entity attacker;

    private final Attack attack;

    /** Raised by the engine only. */
    public FallStarted(Body self, Entity attacker, Attack attack) {
        super(self);
        this.attacker = attacker;
        this.attack = attack;
    }
}
