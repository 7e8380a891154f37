package dev.brawl.event;

import dev.brawl.model.Role;
import dev.brawl.world.Entity;

/** {@code self} is about to land a hit. Raised after the target's {@link HitIncoming}. */
public class HitOutgoing extends HitAttempted {
    HitOutgoing(Entity target, Attempt attempt) {
        super(target, Role.CONFERRER, attempt);
    }

    /** Who is hit. */
    public Entity getTarget() {
        return getOther();
    }
}
