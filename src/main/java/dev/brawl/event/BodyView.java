package dev.brawl.event;

import dev.brawl.model.Animation;
import dev.brawl.model.Attack;
import dev.brawl.model.AttackType;
import dev.brawl.model.Defense;
import dev.brawl.model.Facing;
import dev.brawl.model.FacingRule;
import dev.brawl.model.Faction;
import dev.brawl.model.Frame;
import dev.brawl.model.Handler;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Model;
import dev.brawl.model.ModuleSettings;
import dev.brawl.model.Xyz;
import dev.brawl.world.Aspect;
import dev.brawl.world.DamageSum;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.Property;
import dev.brawl.world.Reads;
import org.jspecify.annotations.Nullable;

/** What native rules can read of an entity beyond its public properties. */
public interface BodyView extends EntityProperties {
    /** Whether it has this mark. */
    @Reads(Aspect.STATE)
    boolean is(Mark mark);

    /** Whether it has this kind of invincibility. */
    @Reads(Aspect.STATE)
    boolean isInvincibleBy(Invincibility kind);

    /** What it is waiting for. */
    default Action getAction() {
        return read(ACTION);
    }

    Property<Action> ACTION = Property.readable("action", Action.class, Aspect.STATE, model -> Action.NONE);

    /** What it does by itself. */
    default Routine getRoutine() {
        return read(ROUTINE);
    }

    Property<Routine> ROUTINE = Property.readable("routine", Routine.class, Aspect.STATE, model -> Routine.NONE);

    /** The settings of its models' module. */
    ModuleSettings getModule();

    /** How it takes damage. */
    default Handler getHandler() {
        return read(HANDLER);
    }

    Property<Handler> HANDLER = Property.settable("handler", Handler.class, Aspect.TRAITS, Model::getHandler);

    /** Whom it can hurt. */
    default Faction getFaction() {
        return read(FACTION);
    }

    Property<Faction> FACTION = Property.settable("faction", Faction.class, Aspect.TRAITS, Model::getFaction);

    /** Changes whom it can hurt. */
    default void setFaction(Faction faction) {
        assign(FACTION, faction);
    }

    /** Whether it is a player that still has a life to lose. */
    @Reads(Aspect.STATE)
    boolean isPlayer();

    /** Whether it has a guard pool, and that is empty. */
    @Reads({Aspect.GUARD, Aspect.WEAPON})
    boolean isGuardBroken();

    /** Whether it holds or is held. */
    @Reads(Aspect.LINKS)
    boolean isLinked();

    /** The animation that it plays: one empty frame, if it has never had any. */
    @Reads(Aspect.ANIMATION)
    Animation getCurrent();

    /** The frame that it shows. */
    @Reads(Aspect.ANIMATION)
    Frame getCurrentFrame();

    /** Whether that animation has yet to finish. */
    default boolean isAnimating() {
        return readFlag(ANIMATING);
    }

    Property<Boolean> ANIMATING = Property.readable("animating", boolean.class, Aspect.ANIMATION);

    /** Whether its frame is in its animation's {@code counterrange}, and there is a follow animation to name. */
    @Reads(Aspect.ANIMATION)
    boolean isCountering();

    /** Whether the pause from its own last hit is still on. */
    @Reads(Aspect.HITS)
    boolean isRecoiling();

    /** How many attacks of its {@code atchain} it has made through {@code tryMove}; 0 after any other chosen move. */
    @Reads(Aspect.HITS)
    int getChainAttacks();

    /** Whether the floor is missing beneath it. */
    @Reads(Aspect.POSITION)
    boolean isOverPit();

    /** Whether it is a follower that gravity does not pull, and so is at home in the air. */
    @Reads({Aspect.STATE, Aspect.WEAPON})
    boolean isHovering();

    /** Whether a freeze of its own, or of the whole screen, stops it on this tick. */
    @Reads({Aspect.STATE, Aspect.POPULATION})
    boolean isHeldStill();

    /** How far it is beyond the nearer side of the screen; 0 or less on the screen. */
    @Reads(Aspect.POSITION)
    float getOffScreen();

    /** Whether it faces away from the screen's left edge, and so away from the screen once it is off either side. */
    @Reads({Aspect.POSITION, Aspect.FACING})
    boolean isFacingOffScreen();

    /** The nearest point to it that is on the screen, on the floor, and neither in a pit nor in a boundary wall. */
    @Reads(Aspect.POSITION)
    Xyz getSafePlace();

    /** Whether the other is strictly behind it. */
    @Reads({Aspect.POSITION, Aspect.FACING})
    boolean hasBehind(Entity other);

    /** The facing that this rule would give it, in relation to the other. */
    @Reads({Aspect.POSITION, Aspect.FACING})
    Facing turned(FacingRule rule, Entity other);

    /** Its defense entry for this type. */
    @Reads(Aspect.TRAITS)
    Defense defense(AttackType type);

    /** What offense and defense make of this attack on it. */
    @Reads(Aspect.TRAITS)
    DamageSum damageFrom(Body source, Attack attack);

    /** The type of the last damage that its standard handler took. */
    default AttackType getLastDamageType() {
        return read(LAST_DAMAGE_TYPE);
    }

    Property<AttackType> LAST_DAMAGE_TYPE =
            Property.readable("lastDamageType", AttackType.class, Aspect.HITS, model -> AttackType.NORMAL);

    /** The drop that it can still take; below zero it goes down. */
    default float getKnockdownCount() {
        return readFloat(KNOCKDOWN_COUNT);
    }

    Property<Float> KNOCKDOWN_COUNT = Property.readable(
            "knockdownCount", float.class, Aspect.HITS, model -> model.getPain().getKnockdownCount());

    /** What hits can still spend on it while it is airborne. */
    default int getJugglePoints() {
        return readInt(JUGGLE_POINTS);
    }

    Property<Integer> JUGGLE_POINTS = Property.settable(
            "jugglePoints", int.class, Aspect.HITS, model -> model.getPain().getJugglePoints());

    /** Sets what hits can still spend on it in the air. */
    default void setJugglePoints(int points) {
        assign(JUGGLE_POINTS, points);
    }

    /** The ticks that the attack which felled it adds to its time on the ground. */
    default int getStayDown() {
        return readInt(STAY_DOWN);
    }

    Property<Integer> STAY_DOWN = Property.readable("stayDown", int.class, Aspect.HITS);

    /** The ticks that the attack which felled it adds to the wait for a rise attack. */
    default int getRiseAttackDelay() {
        return readInt(RISE_ATTACK_DELAY);
    }

    Property<Integer> RISE_ATTACK_DELAY = Property.readable("riseAttackDelay", int.class, Aspect.HITS);

    /** Whether it was being carried when its grab ended, and has started no action since. */
    default boolean isDropped() {
        return readFlag(DROPPED);
    }

    Property<Boolean> DROPPED = Property.readable("dropped", boolean.class, Aspect.STATE);

    /** The model that it drops when it dies. */
    default @Nullable String getCarried() {
        return readOptional(CARRIED);
    }

    Property<String> CARRIED = Property.readable("carried", String.class, Aspect.TRAITS);

    /** Whether losing its weapon would change anything: it has one, or {@code weaploss} names one to change to. */
    @Reads({Aspect.WEAPON, Aspect.POPULATION})
    boolean isArmed();

    /** The model whose script for this hook it runs: its weapon's if that has one, and otherwise its own. */
    @Reads(Aspect.WEAPON)
    String scriptModel(String hook);

    /** Whether it is a mount, or rides one. */
    @Reads(Aspect.WEAPON)
    boolean isAnimal();

    /** Whether {@link SpawnSteps#findAmmunition} last found a knife for it. */
    @Reads(Aspect.STATE)
    boolean isKnifeAvailable();

    /** Whether {@link SpawnSteps#findAmmunition} last found stars for it. */
    @Reads(Aspect.STATE)
    boolean isStarAvailable();

    /** Whether the rest of the world is frozen for its smart bomb. */
    @Reads(Aspect.STATE)
    boolean isSmartBombing();

    /** Whether it holds an item that has a {@code shootnum}. */
    @Reads({Aspect.WEAPON, Aspect.POPULATION})
    boolean isShotsCounted();

    /** What is left of its held item's {@code shootnum}. */
    @Reads({Aspect.WEAPON, Aspect.POPULATION})
    int getShotsLeft();
}
