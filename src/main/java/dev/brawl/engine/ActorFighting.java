package dev.brawl.engine;

import dev.brawl.event.Action;
import dev.brawl.event.Body;
import dev.brawl.event.DamageApplied;
import dev.brawl.event.DamageRoute;
import dev.brawl.event.Mark;
import dev.brawl.event.decision.BikeCrashed;
import dev.brawl.event.decision.BossDefeated;
import dev.brawl.event.decision.FallRequested;
import dev.brawl.event.decision.ThrowRequested;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Defense;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Recolor;
import dev.brawl.model.Smartbomb;
import dev.brawl.model.Trigger;
import dev.brawl.model.Xyz;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Saturating;
import org.jspecify.annotations.Nullable;

/** The steps that hurt an entity and have it react. */
interface ActorFighting extends ActorPart {
    @Override
    default boolean takeDamage(Body source, Attack attack) {
        return takeDamage(source, attack, Trigger.SCRIPT_DAMAGEENTITY);
    }

    @Override
    default boolean takeDamage(Body source, Attack attack, Trigger trigger) {
        return engine().damage.handle(actor(), engine().own(source), attack, defense(attack.getType()), trigger);
    }

    @Override
    default boolean takeDamage(Body source, Attack attack, Defense defense) {
        return engine().damage.handle(actor(), engine().own(source), attack, defense, Trigger.SCRIPT_DAMAGEENTITY);
    }

    @Override
    default void suffer(AttackType type) {
        Xyz launch = getModule().getLaunch();
        takeDamage(this, Attack.of(getHealth()).type(type).launch(launch.getX(), launch.getY(), launch.getZ()));
    }

    @Override
    default void loseQuietly(Body source, Attack attack, int healthLeft) {
        int before = getHealth();
        Damage.assignHealth(actor(), healthLeft);
        engine().raise(new DamageApplied(this, source, attack, DamageRoute.QUIET, before, false));
    }

    @Override
    default void takeLandingDamage(Entity source) {
        engine().hits.land(actor(), engine().own(source));
    }

    @Override
    default void setLandingDamage(int force, AttackType type) {
        actor().memory.landingForce = force;
        actor().memory.landingType = type;
        changed(Aspect.OTHER);
    }

    @Override
    default void setStayDown(int ticks, int riseAttackTicks) {
        actor().memory.stayDown = ticks;
        actor().memory.riseAttackDelay = riseAttackTicks;
        changed(Aspect.OTHER);
    }

    @Override
    default void wearDown(double drop, int refillTicks) {
        HitMemory memory = actor().memory;
        float before = memory.knockdownCount;
        float from = memory.knockdownUntil < now() ? getDefinition().getPain().getKnockdownCount() : before;
        memory.knockdownCount = from - (float) drop;
        memory.knockdownUntil = Saturating.add(now(), refillTicks);
        if (memory.knockdownCount != before) {
            changed(Aspect.OTHER);
        }
    }

    @Override
    default void refillKnockdownCount() {
        actor().memory.knockdownCount = getDefinition().getPain().getKnockdownCount();
        changed(Aspect.OTHER);
    }

    @Override
    default void setJugglePoints(int points) {
        actor().memory.jugglePoints = points;
        changed(Aspect.OTHER);
    }

    @Override
    default void setEscapeCount(int count) {
        actor().memory.escapeCount = count;
        changed(Aspect.OTHER);
    }

    @Override
    default void extendCombo(int ticks) {
        actor().memory.combo = getCombo() + 1;
        actor().memory.comboUntil = Saturating.add(now(), ticks);
        changed(Aspect.OTHER);
    }

    @Override
    default void freezeFor(int ticks) {
        actor().vitals.frozenUntil = Saturating.add(now(), ticks);
        mark(Mark.FROZEN);
    }

    @Override
    default void seal(int cost, int ticks) {
        actor().vitals.seal = cost;
        actor().vitals.sealedUntil = Saturating.add(now(), ticks);
        changed(Aspect.OTHER);
    }

    @Override
    default void afflict(@Nullable Body source, Attack attack) {
        Afflictions.start(actor(), engine().living(source), attack);
    }

    @Override
    default void recoil(int ticks) {
        engine().mover.pause(actor(), ticks);
        actor().playback.recoilUntil = Saturating.add(now(), ticks);
        changed(Aspect.OTHER);
    }

    @Override
    default void cancelBackPain() {
        if (is(Mark.BACK_PAIN)) {
            unmark(Mark.BACK_PAIN);
            setFacing(actor().memory.remembered);
            slide(-getFacing().sign() * Math.abs(getVelocityX()), getVelocityZ());
        }
    }

    @Override
    default void startPain(AttackType type, boolean reset) {
        engine().reactions.startPain(actor(), type, reset);
    }

    @Override
    default void startBlockPain(AttackType type) {
        engine().reactions.startBlockPain(actor(), type);
    }

    @Override
    default void fall(Entity source, Attack attack) {
        startAction(Action.FALL);
        engine().raise(new FallRequested(this, engine().own(source), attack));
    }

    @Override
    default boolean startFall(Entity source, Attack attack, boolean reset) {
        return engine().reactions.startFall(actor(), source, attack, reset);
    }

    @Override
    default void lieDown(int ticks, int riseAttackTicks) {
        startAction(Action.LIE);
        waitFor(ticks);
        actor().conduct.riseAttackTime = Saturating.add(now(), riseAttackTicks);
    }

    @Override
    default void startRise() {
        engine().reactions.startRise(actor());
    }

    @Override
    default void commitDeath() {
        engine().reactions.commitDeath(actor());
    }

    @Override
    default boolean runDeathSequence(boolean lying) {
        return engine().reactions.runDeathSequence(actor(), lying);
    }

    @Override
    default boolean startDeath() {
        return engine().reactions.startDeath(actor());
    }

    @Override
    default void announceBossDefeat() {
        engine().raiseForOthers(actor(), BossDefeated::new);
    }

    @Override
    default void crash(Entity source, Attack attack) {
        Kinship.makeOpponents(actor(), engine().own(source));
        engine().raise(new BikeCrashed(this, engine().own(source), attack));
    }

    @Override
    default void loseLife() {
        engine().players.loseLife(actor());
    }

    @Override
    default void award(long points) {
        engine().players.award(actor(), Saturating.narrow(points));
    }

    @Override
    default void seize(Body other, int mode, double distance) {
        engine().grabs.seize(actor(), engine().own(other), mode, (float) distance);
    }

    @Override
    default void letFly() {
        Actor held = actor().links.held;
        if (held != null) {
            engine().raise(new ThrowRequested(held, this));
        }
    }

    @Override
    default void freezeScreen() {
        engine().level.smartBomber = Links.living(actor());
        changed(Aspect.STATE);
    }

    @Override
    default void setOff(Smartbomb bomb) {
        engine().players.setOff(actor(), bomb);
    }

    @Override
    default void addInvincibility(int ticks, Invincibility kind) {
        unmark(Mark.INVINCIBLE_BLINKING);
        actor().vitals.invincibility |= 1 << kind.ordinal();
        actor().vitals.invincibleUntil = Saturating.add(now(), ticks);
        changed(Aspect.STATE);
    }

    @Override
    default void startNewSwing() {
        actor().playback.attackId = 0;
    }

    @Override
    default void recolor(Recolor colors) {
        int colorSet = colors.colorSetOf(getDefinition());
        if (colorSet != 0) {
            actor().gear.forcedColorSet = colorSet;
            actor().gear.forcedColorUntil = Saturating.add(now(), colors.getTicks());
            changed(Aspect.OTHER);
        }
    }
}
