package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Attack;
import lombok.Getter;

/** A hit has ended the ride of the biker {@code self}. */
@Getter
public final class BikeCrashed extends DecisionEvent {
    /** The source of the damage. */
    private final Body attacker;

    /** What did it. */
    private final Attack attack;

    /** Raised by the engine only. */
    public BikeCrashed(Body self, Body attacker, Attack attack) {
        super(self);
        this.attacker = attacker;
        this.attack = attack;
    }
}
