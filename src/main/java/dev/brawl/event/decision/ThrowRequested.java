package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;

/** {@code self} is to be thrown by its holder. */
@Getter
public final class ThrowRequested extends DecisionEvent {
    /** That holder. */
    private final Body thrower;

    /** Raised by the engine only. */
    public ThrowRequested(Body self, Body thrower) {
        super(self);
        this.thrower = thrower;
    }
}
