package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;

/** {@code self} goes idle, and has a {@code faint} animation to choose from. */
public final class IdleRequested extends DecisionEvent {
    /** Raised by the engine only. */
    public IdleRequested(Body self) {
        super(self);
    }
}
