package dev.brawl.event.decision;

import dev.brawl.event.Body;

/** The text or puff of steam {@code self} has finished its animation. */
public final class PropFinished extends RoutineDue {
    /** Raised by the engine only. */
    public PropFinished(Body self) {
        super(self);
    }
}
