package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.event.Routine;
import dev.brawl.model.Projectile;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} has been made by a throw, shoot or toss frame. {@code Spawned} follows. */
@Getter
@RequiredArgsConstructor
public final class ProjectileLaunched extends DecisionEvent {
    /** Whose frame it was. */
    private final Body thrower;

    /** {@code SHOT} for a knife, {@code BOMB} or {@code STAR}. */
    private final Routine routine;

    /** What the thrower's animation says about it. */
    private final Projectile settings;

    /** Whether its model was named by {@code custpshotno} or {@code playshotno}. */
    private final boolean stationary;

    /** Which of a volley of stars it is, from 0. */
    private final int number;

    /** The forward speed of this star. After the last of the animation's speeds, they start again. */
    public float getStarSpeed() {
        return settings.getStarVelocities()
                .get(number % settings.getStarVelocities().size());
    }
}
