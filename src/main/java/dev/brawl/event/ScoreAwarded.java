package dev.brawl.event;

import dev.brawl.world.Saturating;
import lombok.Getter;

/** The player {@code self} has scored. */
@Getter
public final class ScoreAwarded extends EntityEvent {
    /** How much. */
    private final int points;

    /** How many multiples of the module's {@code lifescore} this has taken the score past. */
    private final int livesEarned;

    /** Raised by the engine only. */
    public ScoreAwarded(Body self, int points) {
        this.points = points;
        int step = self.getModule().getLifeScore();
        this.livesEarned = step <= 0 ? 0 : self.getScore() / step - Saturating.subtract(self.getScore(), points) / step;
    }
}
