package dev.brawl.event.decision;

import dev.brawl.event.Body;

/** The steamer {@code self} thinks. */
public final class PuffDue extends RoutineDue {
    /** Raised by the engine only. */
    public PuffDue(Body self) {
        super(self);
    }
}
