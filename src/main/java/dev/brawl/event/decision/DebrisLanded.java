package dev.brawl.event.decision;

import dev.brawl.event.Body;

/** The broken obstacle {@code self} is on the ground, and thinks. */
public final class DebrisLanded extends RoutineDue {
    /** Raised by the engine only. */
    public DebrisLanded(Body self) {
        super(self);
    }
}
