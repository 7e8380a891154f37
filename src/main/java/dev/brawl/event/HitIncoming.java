package dev.brawl.event;

import dev.brawl.model.Role;
import dev.brawl.world.Entity;

/** {@code self} is about to be hit. Raised before the attacker's {@link HitOutgoing}. */
public class HitIncoming extends HitAttempted {
    HitIncoming(Entity attacker, Attempt attempt) {
        super(attacker, Role.RECIPIENT, attempt);
    }

    /** Who hits: a projectile stays itself. */
    public Entity getAttacker() {
        return getOther();
    }
}
