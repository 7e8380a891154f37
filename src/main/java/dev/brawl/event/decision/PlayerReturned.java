package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;

/** A player has respawned, and {@code self} is one of the other entities. */
public final class PlayerReturned extends DecisionEvent {
    /** Raised by the engine only. */
    public PlayerReturned(Body self) {
        super(self);
    }
}
