package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;

/** {@code self} has just been made, and has no animation or routine yet. */
@Getter
public final class SpawnRequested extends DecisionEvent {
    /** Whether it takes the place of a player that lost a life. */
    private final boolean respawned;

    /** Raised by the engine only. */
    public SpawnRequested(Body self, boolean respawned) {
        super(self);
        this.respawned = respawned;
    }
}
