package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Attack;
import dev.brawl.model.Defense;
import dev.brawl.world.Aspect;
import dev.brawl.world.Reads;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** The swing that {@code self} blocked is over, and the block may cost it something. */
@Getter
@RequiredArgsConstructor
public final class ChipDue extends DecisionEvent {
    /** Whose swing it was. */
    private final Body attacker;

    /** What it blocked. */
    private final Attack attack;

    /** Its entry for the attack's type. */
    private final Defense defense;

    /** The chip damage. */
    private final int chip;

    private int healthShare;

    /** The part of the chip that is to come out of health. */
    @Reads(Aspect.DECISION)
    public int getHealthShare() {
        return healthShare;
    }

    /** Takes this part of the chip out of health. */
    public void chargeHealth(int share) {
        healthShare = share;
        getBody().noteDecision();
    }

    /** Has the block cost nothing, and ends the event. */
    public void waive() {
        settle();
    }
}
