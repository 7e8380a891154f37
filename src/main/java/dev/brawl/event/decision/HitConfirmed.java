package dev.brawl.event.decision;

import dev.brawl.event.Attempt;
import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Attack;
import dev.brawl.model.Defense;
import dev.brawl.model.Xyz;
import dev.brawl.world.Aspect;
import dev.brawl.world.HitResult;
import dev.brawl.world.Reads;
import dev.brawl.world.Saturating;
import lombok.AccessLevel;
import lombok.Getter;

/** Both sides have seen {@code HitAttempted}. Unless a rule decides otherwise, the hit goes on to do damage. */
@Getter
public final class HitConfirmed extends DecisionEvent {
    /** The one who hits {@code self}. */
    private final Body attacker;

    /** The attack as packs have left it, and whether they vetoed it. */
    private final Attempt attempt;

    /** The same attack. */
    private final Attack attack;

    /** The target's entry for its type. */
    private final Defense defense;

    /** Where it hits. */
    private final Xyz position;

    /** False if the target is blocking, and has failed {@link BlockOddsTest}. */
    private final boolean lucky;

    /** For a target in a counter frame: whether it counts the attacker as hostile. */
    private final boolean hostile;

    @Getter(AccessLevel.NONE)
    private HitResult result = HitResult.HIT;

    /** For the engine: whether a rule has ended the hit. */
    private boolean finished;

    /** Raised by the engine only. */
    public HitConfirmed(Body self, Body attacker, Attempt attempt, Xyz position, boolean lucky, boolean hostile) {
        this.attacker = attacker;
        this.attempt = attempt;
        this.attack = attempt.getAttack();
        this.defense = self.defense(attack.getType());
        this.position = position;
        this.lucky = lucky;
        this.hostile = hostile;
    }

    /** What is to come of it. */
    @Reads(Aspect.DECISION)
    public HitResult getResult() {
        return result;
    }

    /** The damage that it would do. */
    @Reads({Aspect.GUARD, Aspect.WEAPON, Aspect.TRAITS})
    public int getDamage() {
        return getBody().isGuardBroken()
                ? 0
                : getBody().damageFrom(attacker, attack).damage();
    }

    /** Says what is to come of it, for the later rules to see. */
    public void decide(HitResult decided) {
        result = decided;
        getBody().noteDecision();
    }

    /** Says what has come of it, and ends the hit here. */
    public void finish(HitResult outcome) {
        result = outcome;
        finished = true;
        settle();
    }

    /** The force from which it cannot be blocked: the model's threshold and the defense's together. */
    @Reads(Aspect.WEAPON)
    public int getBlockThreshold() {
        return Saturating.add(getSelf().getDefinition().getBlock().getThreshold(), defense.getBlockThreshold());
    }
}
