package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** A hit by {@code self} has been taken or blocked. OpenBOR's didhit. */
@Getter
@RequiredArgsConstructor
public final class HitLanded extends AttackEvent {
    /** Who was hit, and may be gone by now. */
    private final Entity target;

    private final Attack attack;

    /** Whether the target blocked. */
    private final boolean blocked;
}
