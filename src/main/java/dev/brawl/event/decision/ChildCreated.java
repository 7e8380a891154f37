package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.ChildSpawn;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} has been made by a frame's child spawn entry. {@code Spawned} follows. */
@Getter
@RequiredArgsConstructor
public final class ChildCreated extends DecisionEvent {
    /** Whose frame it was. */
    private final Body spawner;

    /** The child spawn entry. */
    private final ChildSpawn entry;
}
