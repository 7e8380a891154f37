package dev.brawl.event.decision;

import dev.brawl.event.Body;

/** The host tells {@code self} to walk or to jump. Does it obey? */
public final class SteeringTest extends VetoEvent {
    /** Raised by the engine only. */
    public SteeringTest(Body self) {
        super(self);
    }
}
