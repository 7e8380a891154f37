package dev.brawl.event.decision;

import dev.brawl.event.Body;

/** {@code self} is under way, and thinks: a shot or star in flight, a biker, or a prop that walks, runs or flies. */
public sealed class Travelled extends RoutineDue permits ScreenLeft {
    /** Raised by the engine only. */
    public Travelled(Body self) {
        super(self);
    }
}
