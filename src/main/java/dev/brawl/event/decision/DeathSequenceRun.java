package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import dev.brawl.model.DeathFlags;
import dev.brawl.world.Aspect;
import dev.brawl.world.Reads;
import lombok.Getter;

/** {@code self} has no health, and goes through the stages of its death from the top. */
@Getter
public final class DeathSequenceRun extends DecisionEvent {

    /** Whether it lies on the ground; if not, this is the moment of the hit. */
    private final boolean lying;

    private DeathFlags flags;
    private boolean deathReached;
    private boolean missing;

    /** Raised by the engine only. */
    public DeathSequenceRun(DeathFlags flags, boolean lying) {
        this.flags = flags;
        this.lying = lying;
    }

    /** The flags that count for this death. They start as its model's, for the ground or the air. */
    @Reads(Aspect.DECISION)
    public DeathFlags getFlags() {
        return flags;
    }

    /** Changes those flags for the later rules. */
    public void setFlags(DeathFlags changed) {
        flags = changed;
        getBody().noteDecision();
    }

    /** Has its death stay at this stage for now, and ends the event. */
    public void keepWaiting() {
        settle();
    }

    /** For the engine: whether the stage of the death animation was reached, even if there was none to play. */
    public boolean isDeathReached() {
        return deathReached;
    }

    /** Whether it turned out to have no death animation. */
    @Reads(Aspect.DECISION)
    public boolean isMissing() {
        return missing;
    }

    /** Starts its death animation, unless that is playing already. */
    public void showDeath() {
        deathReached = true;
        missing = !getBody().startDeath();
        getBody().noteDecision();
    }
}
