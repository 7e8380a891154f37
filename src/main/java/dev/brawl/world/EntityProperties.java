package dev.brawl.world;

import dev.brawl.model.EntityType;
import dev.brawl.model.Facing;
import dev.brawl.model.Model;
import dev.brawl.model.PlayerKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What can be read of an entity. After its removal these keep their last values. A value that is stored has its {@link
 * Property} declared beside its getter; any other getter names the aspects that it is worked out from.
 */
public interface EntityProperties extends MoveProperties, Footing {

    /** Unique among existing entities: the id given at spawn, or {@code model#n}. */
    String getId();

    /** Everything that its model file says; while it is armed, that is the weapon's. */
    default Model getDefinition() {
        return read(DEFINITION);
    }

    Property<Model> DEFINITION = Property.readable("definition", Model.class, Aspect.WEAPON, model -> model);

    /** The lower-case name of the model it was spawned from. A weapon does not change it. */
    String getModel();

    /** Its type, which a knife takes from its thrower. */
    default EntityType getType() {
        return read(TYPE);
    }

    Property<EntityType> TYPE = Property.settable("type", EntityType.class, Aspect.TRAITS, Model::getType);

    /** The world it lives in. */
    World getWorld();

    /** The host's own object for this entity. */
    default @Nullable Object getAttachment() {
        return readOptional(ATTACHMENT);
    }

    Property<Object> ATTACHMENT = Property.settable("attachment", Object.class, Aspect.TRAITS, model -> null);

    /** Ties the host's own object to it. Saved games do not hold it. */
    default void attach(@Nullable Object attachment) {
        assign(ATTACHMENT, attachment);
    }

    /** Health, which is below zero after an overkill. */
    default int getHealth() {
        return readInt(HEALTH);
    }

    Property<Integer> HEALTH = Property.readable("health", int.class, Aspect.HEALTH, Model::getStartHealth);

    /** The cap on health. */
    default int getMaxHealth() {
        return readInt(MAX_HEALTH);
    }

    Property<Integer> MAX_HEALTH = Property.readable(
            "maxHealth", int.class, Aspect.HEALTH, model -> Math.max(model.getHealth(), model.getStartHealth()));

    /** Magic points. */
    default int getMp() {
        return readInt(MP);
    }

    Property<Integer> MP = Property.readable("mp", int.class, Aspect.MP, Model::getMp);

    /** The cap on magic points. */
    @Reads(Aspect.WEAPON)
    int getMaxMp();

    /** What is left of the guard pool. */
    default int getGuardPoints() {
        return readInt(GUARD_POINTS);
    }

    Property<Integer> GUARD_POINTS = Property.readable(
            "guardPoints", int.class, Aspect.GUARD, model -> model.getBlock().getGuardPoints());

    /** The size of the guard pool; 0 for a guard that never breaks. */
    @Reads(Aspect.WEAPON)
    int getMaxGuardPoints();

    /** Position to the right. */
    default float getX() {
        return readFloat(X);
    }

    Property<Float> X = Property.readable("x", float.class, Aspect.POSITION);

    /** Height. */
    default float getY() {
        return readFloat(Y);
    }

    Property<Float> Y = Property.readable("y", float.class, Aspect.POSITION);

    /** Depth. */
    default float getZ() {
        return readFloat(Z);
    }

    Property<Float> Z = Property.readable("z", float.class, Aspect.POSITION);

    /** The height of the floor that it stands on, or will land on. */
    default float getBase() {
        return readFloat(BASE);
    }

    Property<Float> BASE = Property.readable("base", float.class, Aspect.POSITION);

    /** Speed to the right, in units per two ticks. */
    default float getVelocityX() {
        return readFloat(VELOCITY_X);
    }

    Property<Float> VELOCITY_X = Property.readable("velocityX", float.class, Aspect.VELOCITY);

    /** Speed upward. */
    default float getVelocityY() {
        return readFloat(VELOCITY_Y);
    }

    Property<Float> VELOCITY_Y = Property.readable("velocityY", float.class, Aspect.VELOCITY);

    /** Speed toward the viewer. */
    default float getVelocityZ() {
        return readFloat(VELOCITY_Z);
    }

    Property<Float> VELOCITY_Z = Property.readable("velocityZ", float.class, Aspect.VELOCITY);

    /** The way it looks. */
    default Facing getFacing() {
        return read(FACING);
    }

    Property<Facing> FACING = Property.settable("facing", Facing.class, Aspect.FACING, model -> Facing.RIGHT);

    /** Turns it. */
    default void setFacing(Facing facing) {
        assign(FACING, facing);
    }

    /** The lower-case name of the current animation; empty if it has never had one. */
    @Reads(Aspect.ANIMATION)
    String getAnimation();

    /** The current frame, from 0. */
    default int getFrame() {
        return readInt(FRAME);
    }

    Property<Integer> FRAME = Property.readable("frame", int.class, Aspect.ANIMATION);

    /** Whether its model has this animation, with at least one frame. */
    @Reads(Aspect.WEAPON)
    boolean hasAnimation(String name);

    /** The number of its palette; 0 is the model's own. */
    @Reads(Aspect.COLOR)
    int getColorSet();

    /** The name of the model whose palettes {@code colorSet} counts in. */
    @Reads(Aspect.COLOR)
    String getColorModel();

    /** The name of the weapon model in use, if any. */
    @Reads(Aspect.WEAPON)
    @Nullable String getWeapon();

    /** While it is sealed, the cost above which moves are unusable; otherwise 0. */
    @Reads(Aspect.STATE)
    int getSeal();

    /** Which player it is, from 0; -1 for others. A respawn keeps it. */
    int getPlayerIndex();

    /** A player's own variables, which outlast its lives and its removal; null for others. */
    @Nullable Variables getPlayerVars();

    /** A player's lives, this one included; 0 for others. */
    @Reads(Aspect.SCORE)
    int getLives();

    /** A player's score, over all its lives; 0 for others. */
    @Reads(Aspect.SCORE)
    int getScore();

    /** Unblocked hits in the current run, by it and by what it owns. */
    @Reads(Aspect.HITS)
    int getCombo();

    /** For a model with {@code escapehits}: the hits that it has taken in a row without going down. */
    default int getEscapeCount() {
        return readInt(ESCAPE_COUNT);
    }

    Property<Integer> ESCAPE_COUNT = Property.readable("escapeCount", int.class, Aspect.HITS);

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

    /** Whether this key is among those last given to {@link Steering#setKeys}. */
    @Reads(Aspect.STATE)
    boolean holdsKey(PlayerKey key);

    /** Whether this key has gone down since the last tick ended. */
    @Reads(Aspect.STATE)
    boolean pressedKey(PlayerKey key);

    /** Whether this key has come up since the last tick ended. */
    @Reads(Aspect.STATE)
    boolean releasedKey(PlayerKey key);

    /** The entity that it follows, and whose {@code summonkill} reaches it. */
    default @Nullable Entity getParent() {
        return readOptional(PARENT);
    }

    Property<Entity> PARENT = Property.readable("parent", Entity.class, Aspect.LINKS);

    /** The entity that gets the credit for its hits. */
    default @Nullable Entity getOwner() {
        return readOptional(OWNER);
    }

    Property<Entity> OWNER = Property.readable("owner", Entity.class, Aspect.LINKS);

    /** The end of its chain of owners: itself, if it has none. */
    @Reads(Aspect.LINKS)
    Entity getTopOwner();

    /** Its one summon. */
    @Reads({Aspect.LINKS, Aspect.POPULATION})
    @Nullable Entity getSubEntity();

    /** A copy of the entities whose parent it is, in slot order. */
    @Reads({Aspect.LINKS, Aspect.POPULATION})
    List<Entity> getChildren();

    /** A copy of the entities whose owner it is, in slot order. */
    @Reads({Aspect.LINKS, Aspect.POPULATION})
    List<Entity> getOwned();

    /** The top owner of whoever it last hit or was hit by. */
    @Reads({Aspect.OPPONENT, Aspect.POPULATION})
    @Nullable Entity getOpponent();

    /** The entity that has grabbed it. */
    default @Nullable Entity getHolder() {
        return readOptional(HOLDER);
    }

    Property<Entity> HOLDER = Property.readable("holder", Entity.class, Aspect.LINKS);

    /** The entity that it has grabbed. */
    default @Nullable Entity getHeld() {
        return readOptional(HELD);
    }

    Property<Entity> HELD = Property.readable("held", Entity.class, Aspect.LINKS);

    /** The entity that it moves with. */
    @Reads({Aspect.LINKS, Aspect.POPULATION})
    @Nullable Entity getBoundTo();
}
