package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} has just been made, and has no animation or routine yet. */
@Getter
@RequiredArgsConstructor
public final class SpawnRequested extends DecisionEvent {
    /** Whether it takes the place of a player that lost a life. */
    private final boolean respawned;
}
