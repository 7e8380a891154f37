package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;

/** {@code self} has been made by a {@code spawnframe} or {@code summonframe}. {@code Spawned} follows. */
@Getter
public final class ChildSummoned extends DecisionEvent {
    /** Whose frame it was. */
    private final Body spawner;

    /** Whether it was the latter. */
    private final boolean summoned;

    /** Raised by the engine only. */
    public ChildSummoned(Body self, Body spawner, boolean summoned) {
        super(self);
        this.spawner = spawner;
        this.summoned = summoned;
    }
}
