package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} has blocked a hit and paid its guard cost; chip damage is still to come. OpenBOR's didblock. */
@Getter
@RequiredArgsConstructor
public final class HitBlocked extends AttackEvent {
    /** Whose hit it was. */
    private final Entity attacker;

    private final Attack attack;
}
