package dev.brawl.event.decision;

import dev.brawl.event.Body;

/** A hit meets the raised guard of {@code self}. Does its luck hold? */
public final class BlockOddsTest extends VetoEvent {
    /** Raised by the engine only. */
    public BlockOddsTest(Body self) {
        super(self);
    }
}
