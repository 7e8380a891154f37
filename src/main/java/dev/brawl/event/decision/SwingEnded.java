package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} has tried all its targets for this tick, and at least one hit connected. */
@Getter
@RequiredArgsConstructor
public final class SwingEnded extends DecisionEvent {
    /** Whether the last of those hits was blocked. */
    private final boolean blocked;
}
