package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;

/** {@code self} has just taken hold of another. */
@Getter
public final class GrabMade extends DecisionEvent {
    /** That other. */
    private final Body held;

    /** Raised by the engine only. */
    public GrabMade(Body self, Body held) {
        super(self);
        this.held = held;
    }
}
