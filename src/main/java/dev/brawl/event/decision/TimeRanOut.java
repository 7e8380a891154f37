package dev.brawl.event.decision;

import dev.brawl.event.Body;

/** The level's time is over, and {@code self} is a player. */
public final class TimeRanOut extends VetoEvent {
    /** Raised by the engine only. */
    public TimeRanOut(Body self) {
        super(self);
    }
}
