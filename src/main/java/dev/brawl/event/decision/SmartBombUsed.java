package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Smartbomb;
import lombok.Getter;

/** The host has asked for {@code self} to use its model's smart bomb. */
@Getter
public final class SmartBombUsed extends DecisionEvent {
    /** That bomb. */
    private final Smartbomb bomb;

    /** Raised by the engine only. */
    public SmartBombUsed(Body self, Smartbomb bomb) {
        super(self);
        this.bomb = bomb;
    }
}
