package dev.brawl.event.decision;

import dev.brawl.event.Body;
import lombok.Getter;

/** Can {@code collector} pick up the item {@code self}? */
@Getter
public final class PickUpTest extends VetoEvent {
    /** The one who would pick it up. */
    private final Body collector;

    /** Raised by the engine only. */
    public PickUpTest(Body self, Body collector) {
        super(self);
        this.collector = collector;
    }
}
