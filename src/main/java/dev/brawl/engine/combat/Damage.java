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

    /** Its copies for small forces, each made when first needed. A copy is half of all that a hit allocates. */
    private static final @Nullable Attack[] BY_FORCE = new Attack[256];

    private final Changes changes;
    private final Events events;
    private final Grabs grabs;

    /** The {@code damage} command with a force. A null attacker means the target itself. */
    public boolean deal(Actor target, @Nullable Entity attacker, int force) {
        boolean small = force >= 0 && force < BY_FORCE.length;
        Attack attack = small ? BY_FORCE[force] : null;
        if (attack == null) {
            attack = UNLAUNCHED.force(force);
            if (small) {
                BY_FORCE[force] = attack;
            }
        }
        return deal(target, attacker, attack);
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
        Model before = target.getDefinition();
        DamageRequested request = ask(target, source, attack, defense, route, trigger);
        if (request.isRefused() || request.isAbsorbed() || !target.exists()) {
            return !request.isRefused();
        }
        // A hit that costs the weapon meets the defense of the model that is left.
        DamageApplied applied = apply(target, source, request, before.equals(target.getDefinition()) ? defense : null);
        if (events.raise(target, applied).isLethal()) {
            events.raise(target, new HealthAtZero(source, request.getAttack(), route));
        }
        return !request.isAcceptedOnlyIfFatal() || target.isDead() || !target.exists();
    }

    private DamageRequested ask(
            Actor target, Actor source, Attack attack, Defense defense, DamageRoute route, Trigger trigger) {
        boolean grabbable = attack.getGrabMode() != 0 && grabs.canGrab(source, target);
        return events.raise(target, new DamageRequested(target, source, attack, defense, route, trigger, grabbable));
    }

    /** Changes the health, and returns the event to raise. With no defense given, the target's own counts. */
    private DamageApplied apply(Actor target, Actor source, DamageRequested request, @Nullable Defense given) {
        Attack attack = request.getAttack();
        AttackType type = attack.getType();
        Links.makeOpponents(target, source);
        if (request.getRoute() == DamageRoute.STANDARD) {
            target.put(Actor.LAST_DAMAGE_TYPE, type.equals(AttackType.GRABBED) ? AttackType.NORMAL : type);
            target.put(Actor.PAIN_FACING, request.getRemembered());
        }
        Defense defense = given != null ? given : target.defense(type);
        DamageSum sum = DamageSum.of(attack, source.read(Actor.OFFENSES).get(type), defense);
        if (changes.tracer != null) {
            changes.tracer.damageCalculated(target, sum);
        }
        int damage = request.isNullified() ? 0 : sum.damage();
        int before = target.getHealth();
        int after = Math.min(Saturating.subtract(before, damage), target.getMaxHealth());
        target.put(Actor.HEALTH, request.isSpared() ? Math.max(1, after) : after);
        return new DamageApplied(target, source, attack, request.getRoute(), before, damage >= 0 && !type.isSpecial());
    }
}
