package dev.brawl.event.decision;

import dev.brawl.event.Body;
import lombok.Getter;

/** Could {@code grabber} take hold of {@code self}?  */
@Getter
public final class GrabTest extends VetoEvent {
    /** The one who would grab. */
    private final Body grabber;

    /** Raised by the engine only. */
    public GrabTest(Body self, Body grabber) {
        super(self);
        this.grabber = grabber;
    }
}
