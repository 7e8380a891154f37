package dev.brawl.engine;

import dev.brawl.event.DamageApplied;
import dev.brawl.event.DamageRoute;
import dev.brawl.event.HealthAtZero;
import dev.brawl.event.decision.DamageRequested;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Defense;
import dev.brawl.model.Offense;
import dev.brawl.model.Trigger;
import dev.brawl.world.Aspect;
import dev.brawl.world.DamageSum;
import dev.brawl.world.Saturating;
import dev.brawl.world.Tracer;
import lombok.RequiredArgsConstructor;

/** Takes damage through a handler: its rules, the change of health, and the hooks. */
@RequiredArgsConstructor
final class Damage {
    /** Direct damage without a drop launches nobody, not even the dying. */
    static final Attack UNLAUNCHED = Attack.of(0).launch(0, 0, 0);

    private final Engine engine;

    static void assignHealth(Actor actor, int health) {
        if (actor.vitals.health != health) {
            actor.vitals.health = health;
            actor.changed(Aspect.HEALTH);
        }
    }

    static DamageSum sum(Actor source, Attack attack, Defense defense) {
        Offense offense = source.vitals.offenses.get(attack.getType());
        int dealt = offense.apply(attack.getForce());
        return new DamageSum(attack.getForce(), offense.getFactor(), dealt, defense.getFactor(), defense.apply(dealt));
    }

    /** Returns whether the handler accepted. */
    boolean handle(Actor target, Actor source, Attack attack, Defense defense, Trigger trigger) {
        DamageRoute route = switch (target.getHandler()) {
            case STANDARD, PLAYER, ARROW -> DamageRoute.STANDARD;
            case BIKER -> DamageRoute.BIKER;
            case OBSTACLE -> DamageRoute.OBSTACLE;
            case NONE -> DamageRoute.NONE;
        };
        return apply(target, source, attack, defense, route, trigger);
    }

    boolean apply(Actor target, Actor source, Attack attack, Defense defense, DamageRoute route, Trigger trigger) {
        if (!target.exists()) {
            return false;
        }
        boolean grabbable = attack.getGrabMode() != 0 && engine.grabs.canGrab(source, target);
        DamageRequested request = new DamageRequested(target, source, attack, defense, route, trigger, grabbable);
        engine.raise(request);
        if (request.isRefused() || request.isAbsorbed() || !target.exists()) {
            return !request.isRefused();
        }
        Kinship.makeOpponents(target, source);
        if (route == DamageRoute.STANDARD) {
            AttackType type = attack.getType();
            AttackType last = type.equals(AttackType.GRABBED) ? AttackType.NORMAL : type;
            HitMemory memory = target.memory;
            if (!last.equals(memory.lastDamageType) || memory.remembered != request.getRemembered()) {
                memory.lastDamageType = last;
                memory.remembered = request.getRemembered();
                target.changed(Aspect.OTHER);
            }
        }
        wound(target, source, request);
        return !request.isDenying() || target.isDead() || !target.exists();
    }

    private void wound(Actor target, Actor source, DamageRequested request) {
        Attack attack = request.getAttack();
        DamageSum sum = sum(source, attack, request.getDefense());
        Tracer tracer = engine.tracer();
        if (tracer != null) {
            tracer.damageCalculated(target, sum);
        }
        int damage = request.isNullified() ? 0 : sum.damage();
        int before = target.getHealth();
        int after = Math.min(Saturating.subtract(before, damage), target.getMaxHealth());
        assignHealth(target, request.isSpared() ? Math.max(1, after) : after);

        boolean ordinary = damage >= 0 && !attack.getType().isSpecial();
        DamageApplied applied = new DamageApplied(target, source, attack, request.getRoute(), before, ordinary);
        engine.raise(applied);
        if (applied.isLethal() && target.exists()) {
            engine.raise(new HealthAtZero(target, source, attack, request.getRoute()));
        }
    }
}
