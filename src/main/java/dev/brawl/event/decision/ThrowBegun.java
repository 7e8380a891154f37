package dev.brawl.event.decision;

import dev.brawl.event.Body;
import lombok.Getter;

/** {@code self} sets about throwing the entity that it holds. */
@Getter
public final class ThrowBegun extends VetoEvent {
    /** That entity. */
    private final Body held;

    /** Raised by the engine only. */
    public ThrowBegun(Body self, Body held) {
        super(self);
        this.held = held;
    }
}
