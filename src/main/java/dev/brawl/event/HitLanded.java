package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
import lombok.Getter;

/** A hit by {@code self} has been taken or blocked. OpenBOR's didhit. */
@Getter
public final class HitLanded extends AttackEvent {
    /** Who was hit, and may be gone by now. */
    private final Entity target;

    private final Attack attack;

    /** Whether the target blocked. */
    private final boolean blocked;

    /** Raised by the engine only. */
    public HitLanded(Body self, Entity target, Attack attack, boolean blocked) {
        super(self);
        this.target = target;
        this.attack = attack;
        this.blocked = blocked;
    }
}
