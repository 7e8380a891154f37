package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;

/** A command is about to start an animation of {@code self}, which holds or is held. */
@Getter
public final class MoveBegun extends DecisionEvent {
    /** Its lower-case name. */
    private final String animation;

    /** Raised by the engine only. */
    public MoveBegun(Body self, String animation) {
        super(self);
        this.animation = animation;
    }
}
