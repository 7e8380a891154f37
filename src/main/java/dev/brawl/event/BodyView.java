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
import dev.brawl.model.ModuleSettings;
import dev.brawl.world.Aspect;
import dev.brawl.world.DamageSum;
import dev.brawl.world.Entity;
import dev.brawl.world.Reads;
import org.jspecify.annotations.Nullable;

/** What native rules can read of an entity beyond its public properties. */
public interface BodyView {
    /** Whether it has this mark. */
    @Reads(Aspect.STATE)
    boolean is(Mark mark);

    /** Whether it has this kind of invincibility. */
    @Reads(Aspect.STATE)
    boolean isInvincibleBy(Invincibility kind);

    /** What it is waiting for. */
    @Reads(Aspect.STATE)
    Action getAction();

    /** What it does by itself. */
    @Reads(Aspect.STATE)
    Routine getRoutine();

    /** The settings of its models' module. */
    ModuleSettings getModule();

    /** How it takes damage. */
    @Reads(Aspect.OTHER)
    Handler getHandler();

    /** Whom it can hurt. */
    @Reads(Aspect.OTHER)
    Faction getFaction();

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
    @Reads(Aspect.ANIMATION)
    boolean isAnimating();

    /** Whether its frame is in its animation's {@code counterrange}, and there is a follow animation to name. */
    @Reads(Aspect.ANIMATION)
    boolean isCountering();

    /** Whether the pause from its own last hit is still on. */
    @Reads({Aspect.ANIMATION, Aspect.OTHER})
    boolean isRecoiling();

    /** Whether the floor is missing beneath it. */
    @Reads(Aspect.POSITION)
    boolean isOverPit();

    /** Whether the other is strictly behind it. */
    @Reads({Aspect.POSITION, Aspect.FACING})
    boolean hasBehind(Entity other);

    /** The facing that this rule would give it, in relation to the other. */
    @Reads({Aspect.POSITION, Aspect.FACING})
    Facing turned(FacingRule rule, Entity other);

    /** Its defense entry for this type. */
    @Reads(Aspect.OTHER)
    Defense defense(AttackType type);

    /** What offense and defense make of this attack on it. */
    @Reads(Aspect.OTHER)
    DamageSum damageFrom(Body source, Attack attack);

    /** The type of the last damage that its standard handler took. */
    @Reads(Aspect.OTHER)
    AttackType getLastDamageType();

    /** The drop that it can still take; below zero it goes down. */
    @Reads(Aspect.OTHER)
    float getKnockdownCount();

    /** What hits can still spend on it while it is airborne. */
    @Reads(Aspect.OTHER)
    int getJugglePoints();

    /** The force that it will take on landing. */
    @Reads(Aspect.OTHER)
    int getLandingForce();

    /** The ticks that the attack which felled it adds to its time on the ground. */
    @Reads(Aspect.OTHER)
    int getStayDown();

    /** The ticks that it adds to the wait for a rise attack. */
    @Reads(Aspect.OTHER)
    int getRiseAttackDelay();

    /** The last entity that its current animation has hit, or else the one that it holds. */
    @Reads({Aspect.OTHER, Aspect.ANIMATION, Aspect.POPULATION})
    @Nullable
    Entity getLastHit();

    /** The model that it drops when it dies. */
    @Reads(Aspect.OTHER)
    @Nullable
    String getCarried();

    /** Whether losing its weapon would change anything: it has one, or {@code weaploss} names one to change to. */
    @Reads({Aspect.OTHER, Aspect.WEAPON, Aspect.POPULATION})
    boolean isArmed();

    /** Whether it is a mount, or rides one. */
    @Reads({Aspect.OTHER, Aspect.WEAPON})
    boolean isAnimal();

    /** Whether a model for a knife is loaded, by any of the names that count. */
    @Reads({Aspect.ANIMATION, Aspect.OTHER, Aspect.WEAPON, Aspect.POPULATION})
    boolean isKnifeAvailable();

    /** Whether the rest of the world is frozen for its smart bomb. */
    @Reads(Aspect.STATE)
    boolean isSmartBombing();

    /** Whether a model for stars is loaded. */
    @Reads({Aspect.ANIMATION, Aspect.OTHER, Aspect.WEAPON, Aspect.POPULATION})
    boolean isStarAvailable();

    /** Whether it holds an item that has a {@code shootnum}. */
    @Reads({Aspect.OTHER, Aspect.WEAPON, Aspect.POPULATION})
    boolean isShotsCounted();

    /** What is left of that number. */
    @Reads({Aspect.OTHER, Aspect.WEAPON, Aspect.POPULATION})
    int getShotsLeft();
}
