package dev.brawl.world;

import dev.brawl.model.EntityType;
import dev.brawl.model.Facing;
import dev.brawl.model.Model;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What can be read of an entity. After its removal these keep their last values. */
public interface EntityView {
    /** Unique among existing entities: the id given at spawn, or {@code model#n}. */
    String getId();

    /** Everything that its model file says; while it is armed, that is the weapon's. */
    @Reads(Aspect.WEAPON)
    Model getDefinition();

    /** The lower-case name of the model it was spawned from. A weapon does not change it. */
    String getModel();

    /** Its type, which a knife takes from its thrower. */
    @Reads(Aspect.OTHER)
    EntityType getType();

    /** The world it lives in. */
    World getWorld();

    /** The host's own object for this entity. */
    @Reads(Aspect.OTHER)
    @Nullable
    Object getAttachment();

    /** Health, which is below zero after an overkill. */
    @Reads(Aspect.HEALTH)
    int getHealth();

    /** The cap on health. */
    @Reads(Aspect.HEALTH)
    int getMaxHealth();

    /** Magic points. */
    @Reads(Aspect.MP)
    int getMp();

    /** The cap on magic points. */
    @Reads({Aspect.MP, Aspect.WEAPON})
    int getMaxMp();

    /** What is left of the guard pool. */
    @Reads(Aspect.GUARD)
    int getGuardPoints();

    /** The size of the guard pool; 0 for a guard that never breaks. */
    @Reads({Aspect.GUARD, Aspect.WEAPON})
    int getMaxGuardPoints();

    /** Position to the right. */
    @Reads(Aspect.POSITION)
    float getX();

    /** Height. */
    @Reads(Aspect.POSITION)
    float getY();

    /** Depth. */
    @Reads(Aspect.POSITION)
    float getZ();

    /** The height of the floor that it stands on, or will land on. */
    @Reads(Aspect.POSITION)
    float getBase();

    /** Speed to the right, in units per two ticks. */
    @Reads(Aspect.VELOCITY)
    float getVelocityX();

    /** Speed upward. */
    @Reads(Aspect.VELOCITY)
    float getVelocityY();

    /** Speed toward the viewer. */
    @Reads(Aspect.VELOCITY)
    float getVelocityZ();

    /** The way it looks. */
    @Reads(Aspect.FACING)
    Facing getFacing();

    /** The lower-case name of the current animation; empty if it has never had one. */
    @Reads(Aspect.ANIMATION)
    String getAnimation();

    /** The current frame, from 0. */
    @Reads(Aspect.ANIMATION)
    int getFrame();

    /** Whether its model has this animation, with at least one frame. */
    @Reads(Aspect.WEAPON)
    boolean hasAnimation(String name);

    /** The number of its palette; 0 is the model's own. */
    @Reads(Aspect.OTHER)
    int getColorSet();

    /** The name of the model whose palettes {@code colorSet} counts in. */
    @Reads(Aspect.OTHER)
    String getColorModel();

    /** The name of the weapon model in use, if any. */
    @Reads({Aspect.OTHER, Aspect.WEAPON})
    @Nullable
    String getWeapon();

    /** While it is sealed, the cost above which moves are unusable; otherwise 0. */
    @Reads(Aspect.OTHER)
    int getSeal();

    /** A player's lives, this one included; 0 for others. */
    @Reads(Aspect.OTHER)
    int getLives();

    /** A player's score, over all its lives; 0 for others. */
    @Reads(Aspect.OTHER)
    int getScore();

    /** Unblocked hits in the current run, by it and by what it owns. */
    @Reads(Aspect.OTHER)
    int getCombo();

    /** For a model with {@code escapehits}: the hits that it has taken in a row without going down. */
    @Reads(Aspect.OTHER)
    int getEscapeCount();

    /** Whether gravity pulls it. */
    @Reads(Aspect.STATE)
    boolean isSubjectToGravity();

    /** False once it has been removed. Dead is not removed. */
    @Reads(Aspect.POPULATION)
    boolean exists();

    /** The same as {@link #exists()}, in the form that conditions read as {@code exists}. */
    @Reads(Aspect.POPULATION)
    default boolean isExists() {
        return exists();
    }

    /** Whether its death has been committed. */
    @Reads(Aspect.STATE)
    boolean isDead();

    /** Whether it is dead and stays on the stage. */
    @Reads(Aspect.STATE)
    boolean isCorpse();

    /** Whether it was spawned as a boss. */
    @Reads(Aspect.STATE)
    boolean isBoss();

    /** Whether it is off its floor by 0.1 or more. */
    @Reads(Aspect.POSITION)
    boolean isAirborne();

    /** True from a knock-down until it starts to rise. */
    @Reads(Aspect.STATE)
    boolean isDown();

    /** Whether a freeze attack holds it. */
    @Reads(Aspect.STATE)
    boolean isFrozen();

    /** Whether it has any kind of invincibility. */
    @Reads(Aspect.STATE)
    boolean isInvincible();

    /** Whether the host should draw it blinking. */
    @Reads(Aspect.STATE)
    boolean isBlinking();

    /** Whether it is flinching from a hit. */
    @Reads(Aspect.STATE)
    boolean isInPain();

    /** Whether it is free to act. */
    @Reads(Aspect.STATE)
    boolean isIdling();

    /** True from a launch until the first touch of the ground. */
    @Reads(Aspect.STATE)
    boolean isFalling();

    /** Whether it is getting up. */
    @Reads(Aspect.STATE)
    boolean isRising();

    /** Whether it is playing {@code duck}. */
    @Reads(Aspect.ANIMATION)
    boolean isDucking();

    /** Whether it is carrying out an attack. */
    @Reads(Aspect.STATE)
    boolean isAttacking();

    /** Whether it is in a jump of its own. */
    @Reads(Aspect.STATE)
    boolean isJumping();

    /** Whether it is running. */
    @Reads(Aspect.STATE)
    boolean isRunning();

    /** Whether its guard is up. */
    @Reads(Aspect.STATE)
    boolean isBlocking();

    /** The entity that it follows, and whose {@code summonkill} reaches it. */
    @Reads(Aspect.LINKS)
    @Nullable
    Entity getParent();

    /** The entity that gets the credit for its hits. */
    @Reads(Aspect.LINKS)
    @Nullable
    Entity getOwner();

    /** The end of its chain of owners: itself, if it has none. */
    @Reads(Aspect.LINKS)
    Entity getTopOwner();

    /** Its one summon. */
    @Reads({Aspect.LINKS, Aspect.POPULATION})
    @Nullable
    Entity getSubEntity();

    /** A copy of the entities whose parent it is, in slot order. */
    @Reads({Aspect.LINKS, Aspect.POPULATION})
    List<Entity> getChildren();

    /** A copy of the entities whose owner it is, in slot order. */
    @Reads({Aspect.LINKS, Aspect.POPULATION})
    List<Entity> getOwned();

    /** The top owner of whoever it last hit or was hit by. */
    @Reads({Aspect.OPPONENT, Aspect.POPULATION})
    @Nullable
    Entity getOpponent();

    /** The entity that has grabbed it. */
    @Reads(Aspect.LINKS)
    @Nullable
    Entity getHolder();

    /** The entity that it has grabbed. */
    @Reads(Aspect.LINKS)
    @Nullable
    Entity getHeld();

    /** The entity that it moves with. */
    @Reads({Aspect.LINKS, Aspect.POPULATION})
    @Nullable
    Entity getBoundTo();
}
