package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;

/** {@code self} is past one of the limits of its existence. */
@Getter
public final class BoundaryCrossed extends DecisionEvent {
    /** The first that applies. */
    private final Limit limit;

    /** Raised by the engine only. */
    public BoundaryCrossed(Body self, Limit limit) {
        super(self);
        this.limit = limit;
    }

    /** The limits, in the order in which they are checked. */
    public enum Limit {
        /** Further off the screen than its {@code offscreenkill}, or far below the floor. */
        BOUNDS,
        /** Deep in a pit. */
        PIT,
        LIFESPAN
    }
}
