package dev.brawl.event.decision;

import dev.brawl.event.Action;
import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;

/** What {@code self} was waiting for has come. */
@Getter
public final class ActionDue extends DecisionEvent {
    /** What it was waiting for. */
    private final Action action;

    /** Raised by the engine only. */
    public ActionDue(Body self, Action action) {
        super(self);
        this.action = action;
    }
}
