package dev.brawl.event;

import dev.brawl.model.Trigger;
import lombok.Getter;

/** {@code self} is about to leave the world, with its state still whole. Nothing stops that. OpenBOR's onkill. */
@Getter
public final class RemovalStarted extends HookEvent {
    /** The route that led here. */
    private final Trigger trigger;

    /** Raised by the engine only. */
    public RemovalStarted(Body self, Trigger trigger) {
        super(self);
        this.trigger = trigger;
    }
}
