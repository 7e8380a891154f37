package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.model.AttackType;
import dev.brawl.model.Reaction;
import lombok.Getter;

/** Which animation shows the pain of {@code self}? */
@Getter
public final class PainRequested extends AnimationChoice {
    /** Whether its guard pool was empty when the pain was asked for. */
    private final boolean guardBroken;

    /** Raised by the engine only. */
    public PainRequested(Body self, AttackType attackType) {
        super(Reaction.PAIN, attackType);
        this.guardBroken = self.isGuardBroken();
    }

    /** Whether it is being held, not hurt. */
    public boolean isGrabbed() {
        return !guardBroken && getAttackType().equals(AttackType.GRABBED);
    }
}
