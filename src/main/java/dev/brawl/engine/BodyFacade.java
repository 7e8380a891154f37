package dev.brawl.engine;

import dev.brawl.engine.combat.Pools;
import dev.brawl.engine.combat.Reactions;
import dev.brawl.engine.combat.RecursiveEffects;
import dev.brawl.engine.combat.Statuses;
import dev.brawl.engine.lifecycle.Items;
import dev.brawl.engine.motion.Actions;
import dev.brawl.engine.motion.Mover;
import dev.brawl.event.Action;
import dev.brawl.event.Body;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.event.decision.BossDefeated;
import dev.brawl.event.decision.ProjectileLaunched;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.ChildSpawn;
import dev.brawl.model.ColorChoice;
import dev.brawl.model.Defense;
import dev.brawl.model.EnergyCost;
import dev.brawl.model.EntityType;
import dev.brawl.model.FrameSpawn;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Model;
import dev.brawl.model.Movement;
import dev.brawl.model.Projectile;
import dev.brawl.model.Recolor;
import dev.brawl.model.Smartbomb;
import dev.brawl.model.Trigger;
import dev.brawl.model.Xyz;
import dev.brawl.scenario.format.Values;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Saturating;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entity's steps, which only rules call. They are inside a call already, so they go straight to a mechanism. */
final class BodyFacade extends MoveFacade {
    BodyFacade(Engine engine, @Nullable String id, Model origin, int serial, Values initial) {
        super(engine, id, origin, serial, initial);
    }

    @Override
    public void noteDecision() {
        level.changes.note(this, Aspect.DECISION);
    }

    @Override
    public void mark(Mark... marks) {
        replaceMarks(0, Mark.mask(marks));
    }

    @Override
    public void unmark(Mark... marks) {
        replaceMarks(Mark.mask(marks), 0);
    }

    @Override
    public void startAction(Action action) {
        Actions.start(this, action);
    }

    @Override
    public void setRoutine(Routine routine) {
        Actions.setRoutine(this, routine);
    }

    @Override
    public void waitFor(int ticks) {
        schedule(WAIT_TIME, ticks);
    }

    @Override
    public void thinkIn(int ticks) {
        schedule(THINK_TIME, ticks);
    }

    @Override
    public void stop() {
        engine.mover.stop(this);
    }

    @Override
    public void slide(double x, double z) {
        engine.mover.slide(this, x, z);
    }

    @Override
    public void lift(double speed) {
        engine.mover.lift(this, speed);
    }

    @Override
    public void setSpeed(double x, double y, double z) {
        put(SPEED, Xyz.of((float) x, (float) y, (float) z));
    }

    @Override
    public void setMovement(Movement movement) {
        Mover.setMovement(this, movement);
    }

    @Override
    public void headForX(double x) {
        put(DESTINATION_X, (float) x);
    }

    @Override
    public void headForZ(double z) {
        put(DESTINATION_Z, (float) z);
    }

    @Override
    public boolean takeDamage(Body source, Attack attack) {
        return engine.damage.take(this, level.own(source), attack);
    }

    @Override
    public boolean takeDamage(Body source, Attack attack, Trigger trigger) {
        return engine.damage.take(this, level.own(source), attack, defense(attack.getType()), trigger);
    }

    @Override
    public boolean takeDamage(Body source, Attack attack, Defense defense) {
        return engine.damage.take(this, level.own(source), attack, defense, Trigger.SCRIPT_DAMAGEENTITY);
    }

    @Override
    public void suffer(AttackType type) {
        engine.damage.suffer(this, type);
    }

    @Override
    public void loseQuietly(Body source, Attack attack, int healthLeft) {
        engine.damage.loseQuietly(this, source, attack, healthLeft);
    }

    @Override
    public void takeLandingDamage(Entity source) {
        engine.hits.hitOnLanding(this, level.own(source));
    }

    @Override
    public void setLandingDamage(int force, AttackType type) {
        Reactions.setLandingDamage(this, force, type);
    }

    @Override
    public void clearLandingDamage() {
        Reactions.clearLandingDamage(this);
    }

    @Override
    public void endFlight() {
        Reactions.endFlight(this);
    }

    @Override
    public void collapse() {
        engine.reactions.collapse(this);
    }

    @Override
    public void setStayDown(int ticks, int riseAttackTicks) {
        put(STAY_DOWN, ticks);
        put(RISE_ATTACK_DELAY, riseAttackTicks);
    }

    @Override
    public void wearDown(double drop, int refillTicks) {
        Pools.wearDown(this, drop, refillTicks);
    }

    @Override
    public void refillKnockdownCount() {
        Pools.refillKnockdownCount(this);
    }

    @Override
    public void setEscapeCount(int count) {
        put(ESCAPE_COUNT, count);
    }

    @Override
    public void pay(@Nullable EnergyCost cost) {
        if (cost != null) {
            Pools.pay(this, cost);
        }
    }

    @Override
    public void extendCombo(int ticks) {
        Pools.extendCombo(this, ticks);
    }

    @Override
    public void freezeFor(int ticks) {
        Statuses.freeze(this, ticks);
    }

    @Override
    public void seal(int cost, int ticks) {
        Statuses.seal(this, cost, ticks);
    }

    @Override
    public void recolor(Recolor colors) {
        Statuses.recolor(this, colors);
    }

    @Override
    public void addInvincibility(int ticks, Invincibility kind) {
        Statuses.addInvincibility(this, ticks, kind);
    }

    @Override
    public void afflict(@Nullable Body source, Attack attack) {
        RecursiveEffects.start(this, level.existing(source), attack);
    }

    @Override
    public void recoil(int ticks) {
        engine.mover.recoil(this, ticks);
    }

    @Override
    public void cancelBackPain() {
        engine.reactions.cancelBackPain(this);
    }

    @Override
    public void startPain(AttackType type, boolean reset) {
        engine.reactions.startPain(this, type, reset);
    }

    @Override
    public void startBlockPain(AttackType type) {
        engine.reactions.startBlockPain(this, type);
    }

    @Override
    public void fall(Entity source, Attack attack) {
        engine.reactions.fall(this, level.own(source), attack);
    }

    @Override
    public boolean startFall(Entity source, Attack attack, boolean reset) {
        return engine.reactions.startFall(this, source, attack, reset);
    }

    @Override
    public void lieDown(int ticks, int riseAttackTicks) {
        Actions.start(this, Action.LIE, ticks);
        schedule(RISE_ATTACK_TIME, riseAttackTicks);
    }

    @Override
    public void startRise() {
        engine.reactions.startRise(this);
    }

    @Override
    public void commitDeath() {
        engine.reactions.commitDeath(this);
    }

    @Override
    public boolean runDeathSequence(boolean lying) {
        return engine.reactions.runDeathSequence(this, lying);
    }

    @Override
    public boolean startDeath() {
        return engine.reactions.startDeath(this);
    }

    @Override
    public void announceBossDefeat() {
        engine.events.raiseForOthers(this, BossDefeated::new);
    }

    @Override
    public void crash(Entity source, Attack attack) {
        engine.reactions.crash(this, level.own(source), attack);
    }

    @Override
    public void loseLife() {
        engine.players.loseLife(this);
    }

    @Override
    public void award(long points) {
        engine.players.award(this, Saturating.narrow(points));
    }

    @Override
    public boolean seize(Body other, int mode, double distance) {
        return engine.grabs.seize(this, level.own(other), mode, (float) distance);
    }

    @Override
    public void showHold(Entity held) {
        engine.reactions.showHold(this, level.own(held));
    }

    @Override
    public void finishThrow() {
        engine.grabs.finishThrow(this);
    }

    @Override
    public void freezeScreen() {
        level.setSmartBomber(level.existing(this));
    }

    @Override
    public void setOff(Smartbomb bomb) {
        engine.smartBombs.setOff(this, bomb);
    }

    @Override
    public void startNewSwing() {
        put(ATTACK_ID, 0);
    }

    @Override
    public void discard(Trigger trigger) {
        engine.removals.discard(this, trigger);
    }

    @Override
    public void vanishIn(int ticks) {
        Actions.start(this, Action.VANISH, ticks);
    }

    @Override
    public void dismissSummon(Trigger trigger, AttackType type) {
        engine.removals.dismissSummon(this, trigger, type);
    }

    @Override
    public void spawnSubEntity(@Nullable String model, FrameSpawn where, boolean summoned) {
        engine.launcher.spawnSubEntity(this, model, where, summoned);
    }

    @Override
    public void spawnChildren(List<ChildSpawn> entries) {
        engine.launcher.spawnChildren(this, entries);
    }

    @Override
    public void findAmmunition() {
        engine.launcher.findAmmunition(this);
    }

    @Override
    public void launch(Routine kind) {
        engine.launcher.launch(this, kind);
    }

    @Override
    public @Nullable Body drop(@Nullable String model, Routine routine) {
        return engine.spawner.drop(this, model, routine);
    }

    @Override
    public void dropCarried() {
        engine.spawner.dropCarried(this);
    }

    @Override
    public @Nullable Body spawnRider() {
        return engine.spawner.spawnRider(this);
    }

    @Override
    public void spawnEffect(@Nullable String model, double x, double y, double z) {
        engine.spawner.spawnEffect(this, model, Xyz.of((float) x, (float) y, (float) z));
    }

    @Override
    public void setType(EntityType type) {
        put(TYPE, type);
        level.relist(this);
    }

    @Override
    public void setOffscreenKill(int distance) {
        put(OFFSCREEN_KILL, distance);
    }

    @Override
    public void copyOffense(Body from) {
        put(OFFENSES, from.read(OFFENSES));
    }

    @Override
    public void setColor(ColorChoice choice, Body from) {
        Statuses.setColor(this, choice, from);
    }

    @Override
    public void pickUpByTouch(Body item) {
        engine.items.pickUp(this, level.own(item), true);
    }

    @Override
    public void park() {
        engine.items.park(this);
    }

    @Override
    public void hold(Body item) {
        engine.items.hold(this, level.own(item));
    }

    @Override
    public void dropWeapon() {
        engine.items.giveUp(this, true);
    }

    @Override
    public void discardWeapon() {
        engine.items.discard(this);
    }

    @Override
    public void switchWeapon(int number) {
        engine.items.switchWeapon(this, number);
    }

    @Override
    public void addShots(int shots) {
        Items.addShots(this, shots);
    }

    @Override
    public @Nullable Body launch(Routine kind, String model) {
        return engine.launcher.launch(this, model, new ProjectileLaunched(this, kind, Projectile.DEFAULT, false, 0));
    }

    @Override
    public void continueAs(String animation) {
        engine.animator.continueAs(this, animation);
    }

    @Override
    public void changeModel(String model, boolean keepAnimation) {
        engine.items.changeModel(this, level.models.get(model), keepAnimation);
    }

    @Override
    public String scriptModel(String hook) {
        Model used = getDefinition();
        return !used.equals(origin) && used.getScripts().hooks().containsKey(hook) ? used.getName() : getModel();
    }
}
