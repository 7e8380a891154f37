package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} has been made by a {@code spawnframe} or {@code summonframe}. {@code Spawned} follows. */
@Getter
@RequiredArgsConstructor
public final class ChildSummoned extends DecisionEvent {
    /** Whose frame it was. */
    private final Body spawner;

    /** Whether it was a {@code summonframe}. */
    private final boolean summoned;
}
