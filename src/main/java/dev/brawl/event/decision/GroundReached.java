package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;

/** {@code self} has come down on its base, and still has its velocity. */
public final class GroundReached extends DecisionEvent {
    /** Raised by the engine only. */
    public GroundReached(Body self) {
        super(self);
    }
}
