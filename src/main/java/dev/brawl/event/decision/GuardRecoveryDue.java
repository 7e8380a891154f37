package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;

/** Another second has passed for the guard pool of {@code self}. */
public final class GuardRecoveryDue extends DecisionEvent {
    /** Raised by the engine only. */
    public GuardRecoveryDue(Body self) {
        super(self);
    }
}
