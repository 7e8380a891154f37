package dev.brawl.event.decision;

import dev.brawl.model.AttackType;
import dev.brawl.model.Reaction;

/** Which animation shows a fall, death, rise, rise attack or block pain of {@code self}? */
public final class AnimationRequested extends AnimationChoice {
    /** Raised by the engine only. */
    public AnimationRequested(Reaction kind, AttackType attackType) {
        super(kind, attackType);
    }
}
