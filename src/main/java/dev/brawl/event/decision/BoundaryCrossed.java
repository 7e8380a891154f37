package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} is past one of the limits of its existence. */
@Getter
@RequiredArgsConstructor
public final class BoundaryCrossed extends DecisionEvent {
    /** The first that applies. */
    private final Limit limit;

    /** The limits, in the order in which they are checked. */
    public enum Limit {
        /** Further off the screen than its {@code offscreenkill}, or far below the floor. */
        BOUNDS,
        /** Deep in a pit. */
        PIT,
        LIFESPAN
    }
}
