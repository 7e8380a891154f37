package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Attack;
import lombok.Getter;

/** {@code self} has blocked a hit, and the attacker has seen {@code HitLanded}. */
@Getter
public final class GuardStruck extends DecisionEvent {
    /** What it blocked. */
    private final Attack attack;

    /** Raised by the engine only. */
    public GuardStruck(Body self, Attack attack) {
        super(self);
        this.attack = attack;
    }
}
