package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.ChildSpawn;
import lombok.Getter;

/** {@code self} has been made by a frame's child spawn entry. {@code Spawned} follows. */
@Getter
public final class ChildCreated extends DecisionEvent {
    /** Whose frame it was. */
    private final Body spawner;

    /** That entry. */
    private final ChildSpawn entry;

    /** Raised by the engine only. */
    public ChildCreated(Body self, Body spawner, ChildSpawn entry) {
        super(self);
        this.spawner = spawner;
        this.entry = entry;
    }
}
