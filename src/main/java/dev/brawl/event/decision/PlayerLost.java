package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;

/** The player {@code self} has lost a life, and packs have seen {@code LifeLost}. */
public final class PlayerLost extends DecisionEvent {
    private boolean respawning;

    /** Raised by the engine only. */
    public PlayerLost(Body self) {
        super(self);
    }

    @Override
    public boolean isSettled() {
        return false;
    }

    /** For the engine: whether a new entity is to take its place. */
    public boolean isRespawning() {
        return respawning;
    }

    /** Has a new entity take its place, with its lives and score. */
    public void respawn() {
        respawning = true;
    }
}
