package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} has been launched, and its fall animation has started. OpenBOR's onfall. */
@Getter
@RequiredArgsConstructor
public final class FallStarted extends AttackEvent {
    /** Who caused the fall. */
    private final Entity attacker;

    private final Attack attack;
}
