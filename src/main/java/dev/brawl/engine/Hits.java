package dev.brawl.engine;

import dev.brawl.event.Attempt;
import dev.brawl.event.DamageRoute;
import dev.brawl.event.HitAttempted;
import dev.brawl.event.HitLanded;
import dev.brawl.event.Mark;
import dev.brawl.event.decision.FactionTest;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Handler;
import dev.brawl.model.Role;
import dev.brawl.model.Trigger;
import dev.brawl.model.Xyz;
import dev.brawl.world.HitResult;
import lombok.RequiredArgsConstructor;

/** Starts swings, and answers the faction tests that go with hits. */
@RequiredArgsConstructor
final class Hits {
    private final Engine engine;

    int nextAttackId() {
        Level level = engine.level;
        level.lastAttackId = level.lastAttackId == Integer.MAX_VALUE ? 1 : level.lastAttackId + 1;
        return level.lastAttackId;
    }

    /** Whether the attack boxes of its frame are live. */
    boolean isStriking(Actor attacker) {
        if (attacker.playback.shown.getAttackBoxes().isEmpty()) {
            return false;
        }
        boolean barred = attacker.isFalling() ? !attacker.is(Mark.BLASTED) : attacker.isDown();
        return !barred && !engine.isHeldStill(attacker);
    }

    /** Numbers its swing, if that is new. Returns whether it can hit anything, as it cannot in a completed level. */
    boolean swinging(Actor attacker) {
        if (attacker.playback.attackId == 0 && !engine.level.completed) {
            attacker.playback.attackId = nextAttackId();
        }
        return !engine.level.completed;
    }

    HitResult hit(Actor attacker, Actor target, Attack attack) {
        if (!attacker.exists() || !target.exists() || target.isDead() || target.getHandler() == Handler.NONE) {
            return HitResult.REJECTED;
        }
        // A negative id keeps this swing apart from those that a host numbers itself.
        Swing swing = new Swing(engine, attacker, -nextAttackId());
        return swing.endWith(swing.strike(target, attack, positionOf(target)));
    }

    HitResult contact(Actor attacker, Actor target, Attack attack, int attackId) {
        if (!attacker.exists() || !target.exists() || attacker.equals(target) || engine.level.completed) {
            return HitResult.REJECTED;
        }
        Swing swing = new Swing(engine, attacker, attackId);
        return swing.endWith(swing.touch(target, attack, positionOf(target)));
    }

    /** Damage on landing is a hit that can be vetoed, but not blocked or countered. */
    void land(Actor target, Actor source) {
        Attack attack = Attack.of(target.memory.landingForce).type(target.memory.landingType);
        Attempt attempt = attempt(source, target, attack, source.playback.attackId);
        if (!attempt.isCancelled()
                && engine.damage.apply(
                        target,
                        source,
                        attempt.getAttack(),
                        target.defense(attack.getType()),
                        DamageRoute.LANDING,
                        Trigger.DAMAGE_ON_LANDING)
                && source.exists()) {
            engine.raise(new HitLanded(source, target, attempt.getAttack(), false));
        }
        if (target.getHealth() <= 0) {
            target.mark(Mark.SPENT_ON_LANDING);
        }
        target.setLandingDamage(0, AttackType.LAND);
    }

    /** Shows a hit to both sides. */
    Attempt attempt(Actor attacker, Actor target, Attack attack, int attackId) {
        Attempt attempt = new Attempt(attack, attackId);
        engine.raise(new HitAttempted(target, attacker, Role.RECIPIENT, attempt));
        if (attacker.exists()) {
            engine.raise(new HitAttempted(attacker, target, Role.CONFERRER, attempt));
        }
        return attempt;
    }

    boolean isHostile(Actor actor, Actor toward) {
        if (!toward.exists()) {
            return false;
        }
        FactionTest test = new FactionTest(toward, actor, actor.getFaction().getHostile());
        engine.raise(test);
        return !test.isRejected();
    }

    private static Xyz positionOf(Actor actor) {
        return Xyz.of(actor.getX(), actor.getY(), actor.getZ());
    }
}
