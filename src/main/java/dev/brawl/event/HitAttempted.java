package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.model.Role;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Reads;
import lombok.AccessLevel;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/**
 * A hit is about to be resolved. OpenBOR's ondoattack. A rule or listener on this type runs twice for one hit: for the
 * target's {@link HitIncoming}, then for the attacker's {@link HitOutgoing}.
 */
@RequiredArgsConstructor(access = AccessLevel.PACKAGE)
public abstract class HitAttempted extends AttackEvent {
    /** The other side of the hit. */
    @Getter
    private final Entity other;

    /** Which side {@code self} is on. */
    @Getter
    private final Role role;

    private final Attempt attempt;

    @Override
    @Reads(Aspect.DECISION)
    public Attack getAttack() {
        return attempt.getAttack();
    }

    @Override
    @Reads(Aspect.DECISION)
    public int getForce() {
        return super.getForce();
    }

    @Override
    @Reads(Aspect.DECISION)
    public int getDrop() {
        return super.getDrop();
    }

    /** The number that all hits of one swing share. */
    public int getAttackId() {
        return attempt.getAttackId();
    }

    /** Whether a rule has cancelled or absorbed the hit. */
    @Reads(Aspect.DECISION)
    public boolean isCancelled() {
        return attempt.isCancelled();
    }

    /** Whether a rule has absorbed it. */
    @ForNativeRules
    @Reads(Aspect.DECISION)
    public boolean isAbsorbed() {
        return attempt.isAbsorbed();
    }

    /** Stops this attempt. Boxes that still touch bring another. */
    public void cancel() {
        attempt.cancel(false);
        getBody().noteDecision();
    }

    /** Vetoes the hit, and uses up the swing against this target. */
    public void absorb() {
        attempt.cancel(true);
        getBody().noteDecision();
    }

    /** Changes the force of this one hit. */
    public void setForce(int force) {
        attempt.change(getAttack().force(force));
        getBody().noteDecision();
    }

    /** Changes the knock-down power of this one hit. */
    public void setDrop(int drop) {
        attempt.change(getAttack().drop(drop));
        getBody().noteDecision();
    }
}
