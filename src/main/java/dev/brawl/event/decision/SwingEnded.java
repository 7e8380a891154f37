package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;

/** {@code self} has tried all its targets for this tick, and at least one hit connected. */
@Getter
public final class SwingEnded extends DecisionEvent {
    /** Whether the last of those hits was blocked. */
    private final boolean blocked;

    /** Raised by the engine only. */
    public SwingEnded(Body self, boolean blocked) {
        super(self);
        this.blocked = blocked;
    }
}
