package dev.brawl.event;

import lombok.Getter;

/** The player {@code self} has scored. */
@Getter
public final class ScoreAwarded extends EntityEvent {
    /** How much. */
    private final int points;

    /** Raised by the engine only. */
    public ScoreAwarded(Body self, int points) {
        super(self);
        this.points = points;
    }
}
