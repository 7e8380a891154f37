package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;

/** Could {@code grabber} take hold of {@code self}? It could unless a rule rejects. */
@Getter
public final class GrabTest extends DecisionEvent {
    /** The one who would grab. */
    private final Body grabber;

    private boolean rejected;

    /** Raised by the engine only. */
    public GrabTest(Body self, Body grabber) {
        super(self);
        this.grabber = grabber;
    }

    /** Answers no. */
    public void reject() {
        rejected = true;
        settle();
    }
}
