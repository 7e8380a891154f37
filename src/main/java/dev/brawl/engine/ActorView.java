package dev.brawl.engine;

import dev.brawl.event.Mark;
import dev.brawl.model.EntityType;
import dev.brawl.model.Facing;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entity's public properties. */
interface ActorView extends ActorPart {
    @Override
    default String getModel() {
        return actor().origin.getName();
    }

    @Override
    default EntityType getType() {
        return actor().vitals.type;
    }

    @Override
    default World getWorld() {
        return engine();
    }

    @Override
    default @Nullable Object getAttachment() {
        return actor().attachment;
    }

    @Override
    default int getHealth() {
        return actor().vitals.health;
    }

    @Override
    default int getMaxHealth() {
        return actor().vitals.maxHealth;
    }

    @Override
    default int getMp() {
        return actor().vitals.mp;
    }

    @Override
    default int getMaxMp() {
        return getDefinition().getMp();
    }

    @Override
    default int getGuardPoints() {
        return actor().vitals.guardPoints;
    }

    @Override
    default int getMaxGuardPoints() {
        return getDefinition().getBlock().getGuardPoints();
    }

    @Override
    default float getX() {
        return actor().motion.x;
    }

    @Override
    default float getY() {
        return actor().motion.y;
    }

    @Override
    default float getZ() {
        return actor().motion.z;
    }

    @Override
    default float getBase() {
        return actor().motion.base;
    }

    @Override
    default float getVelocityX() {
        return actor().motion.velocityX;
    }

    @Override
    default float getVelocityY() {
        return actor().motion.velocityY;
    }

    @Override
    default float getVelocityZ() {
        return actor().motion.velocityZ;
    }

    @Override
    default Facing getFacing() {
        return actor().motion.facing;
    }

    @Override
    default String getAnimation() {
        return actor().playback.animation.getName();
    }

    @Override
    default int getFrame() {
        return actor().playback.frame;
    }

    @Override
    default int getColorSet() {
        Gear gear = actor().gear;
        return now() < gear.forcedColorUntil ? gear.forcedColorSet : gear.colorSet;
    }

    @Override
    default String getColorModel() {
        return Objects.requireNonNullElse(actor().gear.colorModel, getModel());
    }

    @Override
    default @Nullable String getWeapon() {
        return actor().gear.weapon == 0 ? null : getDefinition().getName();
    }

    @Override
    default int getSeal() {
        return now() < actor().vitals.sealedUntil ? actor().vitals.seal : 0;
    }

    @Override
    default int getLives() {
        PlayerSlot player = actor().gear.player;
        return player == null ? 0 : player.lives;
    }

    @Override
    default int getScore() {
        PlayerSlot player = actor().gear.player;
        return player == null ? 0 : player.score;
    }

    @Override
    default int getCombo() {
        return now() <= actor().memory.comboUntil ? actor().memory.combo : 0;
    }

    @Override
    default int getEscapeCount() {
        return actor().memory.escapeCount;
    }

    @Override
    default boolean isSubjectToGravity() {
        return is(Mark.GRAVITY);
    }

    @Override
    default boolean isDead() {
        return is(Mark.DEAD);
    }

    @Override
    default boolean isCorpse() {
        return is(Mark.CORPSE);
    }

    @Override
    default boolean isBoss() {
        return is(Mark.BOSS);
    }

    @Override
    default boolean isAirborne() {
        return actor().motion.isAirborne();
    }

    @Override
    default boolean isDown() {
        return is(Mark.DOWN);
    }

    @Override
    default boolean isFrozen() {
        return is(Mark.FROZEN);
    }

    @Override
    default boolean isInvincible() {
        return actor().vitals.invincibility != 0;
    }

    @Override
    default boolean isBlinking() {
        return is(Mark.BLINKING) || (is(Mark.INVINCIBLE_BLINKING) && isInvincible());
    }

    @Override
    default boolean isInPain() {
        return is(Mark.IN_PAIN);
    }

    @Override
    default boolean isIdling() {
        return is(Mark.IDLING);
    }

    @Override
    default boolean isFalling() {
        return is(Mark.FALLING);
    }

    @Override
    default boolean isRising() {
        return is(Mark.RISING);
    }

    @Override
    default boolean isDucking() {
        return getAnimation().equals("duck");
    }

    @Override
    default boolean isAttacking() {
        return is(Mark.ATTACKING);
    }

    @Override
    default boolean isJumping() {
        return is(Mark.JUMPING);
    }

    @Override
    default boolean isRunning() {
        return is(Mark.RUNNING);
    }

    @Override
    default boolean isBlocking() {
        return is(Mark.BLOCKING);
    }

    @Override
    default @Nullable Entity getParent() {
        return actor().links.parent;
    }

    @Override
    default @Nullable Entity getOwner() {
        return actor().links.owner;
    }

    @Override
    default @Nullable Entity getSubEntity() {
        return Links.living(actor().links.subEntity);
    }

    @Override
    default List<Entity> getChildren() {
        return Collections.unmodifiableList(Roster.inSlotOrder(actor().links.children));
    }

    @Override
    default List<Entity> getOwned() {
        return Roster.inSlotOrder(actor().links.owned).stream()
                .filter(Actor::exists)
                .map(Entity.class::cast)
                .toList();
    }

    @Override
    default @Nullable Entity getOpponent() {
        return Links.living(actor().links.opponent);
    }

    @Override
    default @Nullable Entity getHolder() {
        return actor().links.holder;
    }

    @Override
    default @Nullable Entity getHeld() {
        return actor().links.held;
    }

    @Override
    default @Nullable Entity getBoundTo() {
        return Links.living(actor().links.boundTo);
    }

    @Override
    default boolean hasAnimation(String name) {
        return getDefinition().has(name);
    }

    @Override
    default Actor getTopOwner() {
        Actor top = actor();
        while (top.links.owner != null) {
            top = top.links.owner;
        }
        return top;
    }
}
