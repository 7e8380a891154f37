package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Model;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** A spawn finds the stage at its limit. {@code self} has a negative priority, and is in its way. */
@Getter
@RequiredArgsConstructor
public final class StageCrowded extends DecisionEvent {
    /** What is to be spawned. */
    private final Model newcomer;
}
