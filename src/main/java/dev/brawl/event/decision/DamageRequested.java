package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DamageRoute;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Attack;
import dev.brawl.model.Defense;
import dev.brawl.model.Facing;
import dev.brawl.model.FacingRule;
import dev.brawl.model.Trigger;
import dev.brawl.world.Aspect;
import dev.brawl.world.Reads;
import lombok.AccessLevel;
import lombok.Getter;
import org.jspecify.annotations.Nullable;

/** Damage has reached the handler of {@code self}. Health changes after these rules, unless one refuses. */
@Getter
public final class DamageRequested extends DecisionEvent {
    /** The source. */
    private final Body attacker;

    /** Who gets the credit: the source's top owner or, for damage to oneself, the last opponent. */
    private final @Nullable Body credited;

    /** How the damage arrives. */
    private final DamageRoute route;

    /** The removal route for an entity without a handler. */
    private final Trigger trigger;

    /** The target's entry for the attack's type. */
    private final Defense defense;

    /** Whether the guard pool was empty when the damage came. */
    private final boolean guardBroken;

    /** For an attack with {@code grabin}: whether the source could grab {@code self}. */
    private final boolean grabbable;

    @Getter(AccessLevel.NONE)
    private Attack attack;

    /** For the engine: whether the source is told of a refusal unless {@code self} dies. */
    private boolean acceptedOnlyIfFatal;

    /** For the engine: whether the damage is refused. */
    private boolean refused;

    /** For the engine: whether the damage is accepted, but dealt with already. */
    private boolean absorbed;

    /** For the engine: whether the health change is zero. */
    private boolean nullified;

    /** For the engine: whether one point of health is left, at least. */
    private boolean spared;

    /** For the engine: the way to turn if back pain is cancelled. */
    private Facing remembered = Facing.RIGHT;

    /** Raised by the engine only. */
    public DamageRequested(
            Body self,
            Body attacker,
            Attack attack,
            Defense defense,
            DamageRoute route,
            Trigger trigger,
            boolean grabbable) {
        this.attacker = attacker;
        this.credited = (Body) (attacker.equals(self) ? self.getOpponent() : attacker.getTopOwner());
        this.grabbable = grabbable;
        this.attack = attack;
        this.route = route;
        this.trigger = trigger;
        this.defense = defense;
        this.guardBroken = self.isGuardBroken();
    }

    /** What does the damage. */
    @Reads(Aspect.DECISION)
    public Attack getAttack() {
        return attack;
    }

    /** Whether knock-downs and credits go with this damage. */
    public boolean isWithEffects() {
        return route == DamageRoute.STANDARD || route == DamageRoute.LANDING;
    }

    /** Whether status effects go with it too. */
    public boolean isWithStatus() {
        return isWithEffects() && !guardBroken;
    }

    /** The damage after offense and defense. */
    @Reads({Aspect.DECISION, Aspect.TRAITS})
    public int getDamage() {
        return getBody().damageFrom(attacker, attack).damage();
    }

    /** The way {@code self} would face to look at the source. */
    @Reads({Aspect.POSITION, Aspect.FACING})
    public Facing getTowardSource() {
        return getBody().turned(FacingRule.TOWARD, attacker);
    }

    /** Changes the force that the target's hooks see. */
    public void setForce(int force) {
        attack = attack.force(force);
        getBody().noteDecision();
    }

    /** Turns {@code self} by this rule, in relation to the source. */
    public void face(FacingRule rule) {
        getSelf().setFacing(getBody().turned(rule, attacker));
    }

    /** Refuses the damage, and ends the event. */
    public void refuse() {
        refused = true;
        settle();
    }

    /** Accepts it with no change of health and no hook. */
    public void absorb() {
        absorbed = true;
        settle();
    }

    /** Takes the damage, but reports a refusal unless it kills. */
    public void denyUnlessFatal() {
        acceptedOnlyIfFatal = true;
    }

    /** Makes the health change zero. */
    public void nullify() {
        nullified = true;
    }

    /** Leaves one point of health, at least. */
    public void spare() {
        spared = true;
    }

    /** Sets the way that it will turn if its back pain is cancelled. */
    public void remember(Facing facing) {
        remembered = facing;
    }
}
