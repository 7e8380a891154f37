package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.event.Routine;
import lombok.Getter;

/** At a think of {@code self}, something has happened that its routine cares about. */
@Getter
public final class RoutineDue extends DecisionEvent {
    /** What it does by itself. */
    private final Routine routine;

    /** How far it is beyond the nearer side of the screen; 0 or less on the screen. */
    private final float offScreen;

    /** Whether it faces away from the screen. */
    private final boolean leaving;

    /** Raised by the engine only. */
    public RoutineDue(Body self, Routine routine, float offScreen, boolean leaving) {
        super(self);
        this.routine = routine;
        this.offScreen = offScreen;
        this.leaving = leaving;
    }
}
