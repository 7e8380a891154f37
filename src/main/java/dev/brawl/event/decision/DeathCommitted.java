package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;

/** {@code self} has been marked dead. */
@Getter
public final class DeathCommitted extends DecisionEvent {
    /** Whether it was the last boss alive. */
    private final boolean lastBoss;

    /** Raised by the engine only. */
    public DeathCommitted(Body self, boolean lastBoss) {
        super(self);
        this.lastBoss = lastBoss;
    }
}
