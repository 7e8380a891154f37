package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Attack;
import dev.brawl.world.Aspect;
import dev.brawl.world.Reads;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} is down or out of health, and its action is now the fall. */
@Getter
@RequiredArgsConstructor
public final class FallRequested extends DecisionEvent {
    /** The source of the damage. */
    private final Body attacker;

    /** What did it. */
    private final Attack attack;

    private boolean stranded;

    /** Whether it turned out to have no fall animation. */
    @Reads(Aspect.DECISION)
    public boolean isStranded() {
        return stranded;
    }

    /** Starts its fall animation, and raises {@code FallStarted}. */
    public void startFall() {
        if (!getBody().startFall(attacker, attack, true)) {
            stranded = true;
            getBody().noteDecision();
        }
    }

    /** Runs its death sequence. If that reaches the death animation, there is no fall, and the event ends. */
    public void startDying() {
        if (getBody().runDeathSequence(false)) {
            settle();
        }
    }
}
