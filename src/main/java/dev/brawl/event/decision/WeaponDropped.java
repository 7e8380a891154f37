package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;

/** The weapon or mount {@code self} is back on the stage, where its holder lost it. */
@Getter
public final class WeaponDropped extends DecisionEvent {
    /** Whether it was ridden. */
    private final boolean mount;

    /** How many more times it can be lost. */
    private final int usesLeft;

    /** Raised by the engine only. */
    public WeaponDropped(Body self, boolean mount, int usesLeft) {
        super(self);
        this.mount = mount;
        this.usesLeft = usesLeft;
    }
}
