package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.model.Attack;
import dev.brawl.model.Targets;
import lombok.Getter;

/** An attack box touches {@code self}, which this swing has not hit yet. A rejection is silent. */
@Getter
public final class ContactMade extends FactionTest {
    /** What would hit. */
    private final Attack attack;

    /** Raised by the engine only. */
    public ContactMade(Body attacker, Targets reach, Attack attack) {
        super(attacker, reach);
        this.attack = attack;
    }
}
