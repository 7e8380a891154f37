package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Model;
import lombok.Getter;

/** A spawn finds the stage at its limit. {@code self} has a negative priority, and is in its way. */
@Getter
public final class StageCrowded extends DecisionEvent {
    /** What is to be spawned. */
    private final Model newcomer;

    /** Raised by the engine only. */
    public StageCrowded(Body self, Model newcomer) {
        super(self);
        this.newcomer = newcomer;
    }
}
