package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.Mark;
import dev.brawl.world.Aspect;
import dev.brawl.world.Reads;

/** The bomb {@code self} has come down, or has hit a wall or an entity, or has been hit. */
public final class BombStruck extends RoutineDue {
    /** Raised by the engine only. */
    public BombStruck(Body self) {
        super(self);
    }

    /** Whether it has hit an entity, or has been hit. */
    @Reads(Aspect.STATE)
    public boolean isTriggered() {
        return getBody().is(Mark.TRIGGERED);
    }

    /** Has it fall on with no detonation, and ends the event. */
    public void keepFalling() {
        settle();
        getBody().fallFreely();
    }
}
