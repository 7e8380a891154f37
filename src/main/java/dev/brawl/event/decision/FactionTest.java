package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Targets;
import lombok.Getter;

/** May {@code attacker} hit {@code self}, or does it count it as hostile? It does unless a rule rejects. */
@Getter
public sealed class FactionTest extends DecisionEvent permits ContactMade {
    /** The one who would hit. */
    private final Body attacker;

    /** The attacker's groups and types that apply: those for hits, for hits while thrown, or for hostility. */
    private final Targets reach;

    /** The answer. */
    private boolean rejected;

    /** Raised by the engine only. */
    public FactionTest(Body self, Body attacker, Targets reach) {
        super(self);
        this.attacker = attacker;
        this.reach = reach;
    }

    /** Answers no. */
    public void reject() {
        rejected = true;
        settle();
    }
}
