package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Role;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Reads;
import java.util.Objects;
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

    @Override
    @Reads(Aspect.DECISION)
    public AttackType getAttackType() {
        return super.getAttackType();
    }

    @Override
    @Reads(Aspect.DECISION)
    public int getBlockPenetration() {
        return super.getBlockPenetration();
    }

    @Override
    @Reads(Aspect.DECISION)
    public int getGuardCost() {
        return super.getGuardCost();
    }

    @Override
    @Reads(Aspect.DECISION)
    public int getJuggleCost() {
        return super.getJuggleCost();
    }

    @Override
    @Reads(Aspect.DECISION)
    public int getPause() {
        return super.getPause();
    }

    @Override
    @Reads(Aspect.DECISION)
    public int getTag() {
        return super.getTag();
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

    /** Replaces the whole attack of this one hit, as with {@code getAttack().freeze(200)}. */
    public void setAttack(Attack attack) {
        attempt.change(Objects.requireNonNull(attack, "a hit needs an attack"));
        getBody().noteDecision();
    }

    /** Changes the force of this one hit. */
    public void setForce(int force) {
        setAttack(getAttack().force(force));
    }

    /** Changes its power to knock down. */
    public void setDrop(int drop) {
        setAttack(getAttack().drop(drop));
    }

    /** Changes its type, and so the defense and the animations that answer it. */
    public void setAttackType(AttackType type) {
        setAttack(getAttack().type(type));
    }

    /** Changes its power against a block. */
    public void setBlockPenetration(int power) {
        setAttack(getAttack().blockPenetration(power));
    }

    /** Changes what blocking it costs. */
    public void setGuardCost(int points) {
        setAttack(getAttack().guardCost(points));
    }

    /** Changes its hit pause. */
    public void setPause(int ticks) {
        setAttack(getAttack().pause(ticks));
    }

    /** Changes the flight of a victim that it knocks down, with x behind the victim. */
    public void setLaunch(double x, double y, double z) {
        setAttack(getAttack().launch(x, y, z));
    }

    /** Changes whether it causes no flinch and no fall, unless it kills. */
    public void setPainless(boolean on) {
        setAttack(getAttack().toBuilder().painless(on).build());
    }
}
