package dev.brawl.event.decision;

import dev.brawl.event.Body;

/** {@code self} has travelled, and is beyond a side of the screen. */
public final class ScreenLeft extends Travelled {
    /** Raised by the engine only. */
    public ScreenLeft(Body self) {
        super(self);
    }
}
