package dev.brawl.engine;

import dev.brawl.event.Action;
import dev.brawl.event.Body;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Counter;
import dev.brawl.model.Defense;
import dev.brawl.model.Facing;
import dev.brawl.model.FacingRule;
import dev.brawl.model.Faction;
import dev.brawl.model.Frame;
import dev.brawl.model.Handler;
import dev.brawl.model.Invincibility;
import dev.brawl.model.ModuleSettings;
import dev.brawl.world.DamageSum;
import dev.brawl.world.Entity;
import org.jspecify.annotations.Nullable;

/** What native rules read of an entity. */
interface ActorInsides extends ActorPart {
    @Override
    default Action getAction() {
        return actor().conduct.action;
    }

    @Override
    default Routine getRoutine() {
        return actor().conduct.routine;
    }

    @Override
    default ModuleSettings getModule() {
        return engine().getModels().getSettings();
    }

    @Override
    default Handler getHandler() {
        return actor().vitals.handler;
    }

    @Override
    default Faction getFaction() {
        return actor().vitals.faction;
    }

    @Override
    default boolean isPlayer() {
        return actor().gear.player != null && !is(Mark.LIFE_LOST);
    }

    @Override
    default boolean isGuardBroken() {
        return getMaxGuardPoints() > 0 && getGuardPoints() <= 0;
    }

    @Override
    default boolean isLinked() {
        return actor().links.holder != null || actor().links.held != null;
    }

    @Override
    default Animation getCurrent() {
        return actor().playback.animation;
    }

    @Override
    default Frame getCurrentFrame() {
        return actor().playback.shown;
    }

    @Override
    default boolean isAnimating() {
        return actor().playback.animating;
    }

    @Override
    default boolean isRecoiling() {
        return actor().playback.recoilUntil >= now();
    }

    @Override
    default boolean isOverPit() {
        return engine().getSettings().hasPitAt(getX(), getZ());
    }

    @Override
    default AttackType getLastDamageType() {
        return actor().memory.lastDamageType;
    }

    @Override
    default float getKnockdownCount() {
        return actor().memory.knockdownCount;
    }

    @Override
    default int getJugglePoints() {
        return actor().memory.jugglePoints;
    }

    @Override
    default int getLandingForce() {
        return actor().memory.landingForce;
    }

    @Override
    default int getStayDown() {
        return actor().memory.stayDown;
    }

    @Override
    default int getRiseAttackDelay() {
        return actor().memory.riseAttackDelay;
    }

    @Override
    default @Nullable Entity getLastHit() {
        return Links.living(actor().memory.lastHit);
    }

    @Override
    default @Nullable String getCarried() {
        return actor().gear.carried;
    }

    @Override
    default boolean isArmed() {
        return actor().gear.weapon != 0
                || Links.living(actor().gear.heldItem) != null
                || getDefinition().getWeapon().getLossIndex() > 0;
    }

    @Override
    default boolean isKnifeAvailable() {
        return engine().launcher.canLaunch(actor(), Routine.SHOT);
    }

    @Override
    default boolean isStarAvailable() {
        return engine().launcher.canLaunch(actor(), Routine.STAR);
    }

    @Override
    default boolean isSmartBombing() {
        return actor().equals(engine().level.smartBomber);
    }

    @Override
    default boolean isInvincibleBy(Invincibility kind) {
        return (actor().vitals.invincibility & 1 << kind.ordinal()) != 0;
    }

    @Override
    default boolean is(Mark mark) {
        return (actor().conduct.marks & mark.bit()) != 0;
    }

    @Override
    default boolean isCountering() {
        Counter counter = getCurrent().getCounter();
        return counter != null
                && getCurrent().getFollowAnimation() != null
                && counter.getFrames().contains(getFrame());
    }

    @Override
    default boolean isAnimal() {
        return getDefinition().getWeapon().isAnimal();
    }

    @Override
    default boolean hasBehind(Entity other) {
        return (other.getX() - getX()) * getFacing().sign() < 0;
    }

    @Override
    default Facing turned(FacingRule rule, Entity other) {
        return rule.apply(getFacing(), getX(), other.getFacing(), other.getX());
    }

    @Override
    default Defense defense(AttackType type) {
        return actor().vitals.defenses.get(type);
    }

    @Override
    default DamageSum damageFrom(Body source, Attack attack) {
        return Damage.sum(engine().own(source), attack, defense(attack.getType()));
    }

    @Override
    default boolean isShotsCounted() {
        Actor item = Links.living(actor().gear.heldItem);
        return item != null && item.getDefinition().getWeapon().getUses() > 0;
    }

    @Override
    default int getShotsLeft() {
        Actor item = Links.living(actor().gear.heldItem);
        return item == null ? 0 : item.getDefinition().getWeapon().getUses() - item.gear.shotsUsed;
    }
}
