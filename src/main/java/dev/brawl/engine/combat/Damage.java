package dev.brawl.engine.combat;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Changes;
import dev.brawl.engine.state.Links;
import dev.brawl.event.DamageApplied;
import dev.brawl.event.DamageRoute;
import dev.brawl.event.HealthAtZero;
import dev.brawl.event.decision.DamageRequested;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Defense;
import dev.brawl.model.Model;
import dev.brawl.model.Trigger;
import dev.brawl.model.Xyz;
import dev.brawl.world.DamageSum;
import dev.brawl.world.Entity;
import dev.brawl.world.Saturating;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/**
 * Takes damage through three events. {@code DamageRequested} decides whether it counts, and its side effects. Health
 * then changes, and {@code DamageApplied} and, if that is lethal, {@code HealthAtZero} decide death and the reaction.
 */
@RequiredArgsConstructor
public final class Damage {
    /** Direct damage without a drop launches nobody, not even the dying. */
    private static final Attack UNLAUNCHED = Attack.of(0).launch(0, 0, 0);

    private final Changes changes;
    private final Events events;
    private final Grabs grabs;

    /** The {@code damage} command with a force. A null attacker means the target itself. */
    public boolean deal(Actor target, @Nullable Entity attacker, int force) {
        return deal(target, attacker, UNLAUNCHED.force(force));
    }

    /** The {@code damage} command with an attack. */
    public boolean deal(Actor target, @Nullable Entity attacker, Attack attack) {
        Actor source = attacker == null ? target : target.level.own(attacker);
        return take(target, source, attack.getDrop() != 0 || attack.isLaunchGiven() ? attack : attack.launch(0, 0, 0));
    }

    /** Damages it by all its health, with itself as the source. */
    public void suffer(Actor target, AttackType type) {
        Xyz launch = target.getModule().getLaunch();
        take(
                target,
                target,
                Attack.of(target.getHealth()).type(type).launch(launch.getX(), launch.getY(), launch.getZ()));
    }

    public void loseQuietly(Actor target, Entity source, Attack attack, int healthLeft) {
        int before = target.getHealth();
        target.put(Actor.HEALTH, healthLeft);
        events.raise(target, new DamageApplied(target, source, attack, DamageRoute.QUIET, before, false));
    }

    public boolean take(Actor target, Actor source, Attack attack) {
        return take(target, source, attack, target.defense(attack.getType()), Trigger.SCRIPT_DAMAGEENTITY);
    }

    /** Returns whether the target's handler accepted. The trigger is for the removal of a target without one. */
    public boolean take(Actor target, Actor source, Attack attack, Defense defense, Trigger trigger) {
        DamageRoute route = switch (target.getHandler()) {
            case STANDARD, PLAYER, ARROW -> DamageRoute.STANDARD;
            case BIKER -> DamageRoute.BIKER;
            case OBSTACLE -> DamageRoute.OBSTACLE;
            case NONE -> DamageRoute.NONE;
        };
        return request(target, source, attack, defense, route, trigger);
    }

    boolean request(Actor target, Actor source, Attack attack, Defense defense, DamageRoute route, Trigger trigger) {
        if (!target.exists()) {
            return false;
        }
        boolean grabbable = attack.getGrabMode() != 0 && grabs.canGrab(source, target);
        Model before = target.getDefinition();
        DamageRequested request =
                events.raise(target, new DamageRequested(target, source, attack, defense, route, trigger, grabbable));
        if (request.isRefused() || request.isAbsorbed() || !target.exists()) {
            return !request.isRefused();
        }
        Links.makeOpponents(target, source);
        if (route == DamageRoute.STANDARD) {
            AttackType type = attack.getType();
            target.put(Actor.LAST_DAMAGE_TYPE, type.equals(AttackType.GRABBED) ? AttackType.NORMAL : type);
            target.put(Actor.PAIN_FACING, request.getRemembered());
        }
        // A hit that costs the weapon meets the defense of the model that is left.
        boolean disarmed = !before.equals(target.getDefinition());
        apply(target, source, request, disarmed ? target.defense(attack.getType()) : defense);
        return !request.isAcceptedOnlyIfFatal() || target.isDead() || !target.exists();
    }

    private void apply(Actor target, Actor source, DamageRequested request, Defense defense) {
        Attack attack = request.getAttack();
        DamageSum sum = DamageSum.of(attack, source.read(Actor.OFFENSES).get(attack.getType()), defense);
        if (changes.tracer != null) {
            changes.tracer.damageCalculated(target, sum);
        }
        int damage = request.isNullified() ? 0 : sum.damage();
        int before = target.getHealth();
        int after = Math.min(Saturating.subtract(before, damage), target.getMaxHealth());
        target.put(Actor.HEALTH, request.isSpared() ? Math.max(1, after) : after);
        boolean ordinary = damage >= 0 && !attack.getType().isSpecial();
        if (events.raise(target, new DamageApplied(target, source, attack, request.getRoute(), before, ordinary))
                .isLethal()) {
            events.raise(target, new HealthAtZero(source, attack, request.getRoute()));
        }
    }
}
