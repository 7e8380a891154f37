package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
import lombok.Getter;

/** {@code self} has blocked a hit and paid its guard cost; chip damage is still to come. OpenBOR's didblock. */
@Getter
public final class HitBlocked extends AttackEvent {
    /** Whose hit it was. */
    private final Entity attacker;

    private final Attack attack;

    /** Raised by the engine only. */
    public HitBlocked(Body self, Entity attacker, Attack attack) {
        super(self);
        this.attacker = attacker;
        this.attack = attack;
    }
}
