package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Energy;
import dev.brawl.world.Saturating;
import lombok.Getter;

/** Another second has passed for the magic points of {@code self}. */
@Getter
public final class MpRecoveryDue extends DecisionEvent {
    /** Its model's {@code mpset}. */
    private final Energy energy;
    /** What it had as the event began. */
    private final int mp;

    /** Raised by the engine only. */
    public MpRecoveryDue(Body self) {
        this.energy = self.getDefinition().getEnergy();
        this.mp = self.getMp();
    }

    /** Adds to its magic points, or with a negative amount takes from them. */
    public void gain(int amount) {
        getSelf().setMp(Saturating.add(getSelf().getMp(), amount));
    }
}
