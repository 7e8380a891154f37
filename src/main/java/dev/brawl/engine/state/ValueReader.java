package dev.brawl.engine.state;

import dev.brawl.event.Mark;
import dev.brawl.model.Invincibility;
import dev.brawl.model.PlayerKey;
import dev.brawl.scenario.format.Values;
import dev.brawl.world.Entity;
import org.jspecify.annotations.Nullable;

/** The getters of an entity that read only its own marks and values. */
public abstract class ValueReader extends PropertyStore {
    ValueReader(Level level, Values initial) {
        super(level, initial);
    }

    @Override
    public boolean isSubjectToGravity() {
        return is(Mark.GRAVITY);
    }

    @Override
    public boolean isDead() {
        return is(Mark.DEAD);
    }

    @Override
    public boolean isCorpse() {
        return is(Mark.CORPSE);
    }

    @Override
    public boolean isBoss() {
        return is(Mark.BOSS);
    }

    @Override
    public boolean isDown() {
        return is(Mark.DOWN);
    }

    @Override
    public boolean isFrozen() {
        return is(Mark.FROZEN);
    }

    @Override
    public boolean isInPain() {
        return is(Mark.IN_PAIN);
    }

    @Override
    public boolean isIdling() {
        return is(Mark.IDLING);
    }

    @Override
    public boolean isFalling() {
        return is(Mark.FALLING);
    }

    @Override
    public boolean isRising() {
        return is(Mark.RISING);
    }

    @Override
    public boolean isAttacking() {
        return is(Mark.ATTACKING);
    }

    @Override
    public boolean isJumping() {
        return is(Mark.JUMPING);
    }

    @Override
    public boolean isRunning() {
        return is(Mark.RUNNING);
    }

    @Override
    public boolean isBlocking() {
        return is(Mark.BLOCKING);
    }

    @Override
    public boolean isKnifeAvailable() {
        return is(Mark.KNIFE_AVAILABLE);
    }

    @Override
    public boolean isStarAvailable() {
        return is(Mark.STAR_AVAILABLE);
    }

    @Override
    public boolean isBlasted() {
        return is(Mark.BLASTED);
    }

    @Override
    public boolean isGrabbable() {
        return !is(Mark.NEVER_GRABBED) && !is(Mark.UNGRABBABLE);
    }

    @Override
    public boolean holdsKey(PlayerKey key) {
        return (readInt(KEYS_HELD) & key.bit()) != 0;
    }

    @Override
    public boolean pressedKey(PlayerKey key) {
        return readInt(KEYS_TIME) == level.now && (readInt(KEYS_PRESSED) & key.bit()) != 0;
    }

    @Override
    public boolean releasedKey(PlayerKey key) {
        return readInt(KEYS_TIME) == level.now && (readInt(KEYS_RELEASED) & key.bit()) != 0;
    }

    @Override
    public boolean isRecoiling() {
        return level.now <= readInt(RECOIL_UNTIL);
    }

    @Override
    public int getChainAttacks() {
        return readInt(CHAIN_ATTACKS);
    }

    @Override
    public int getSeal() {
        return level.now < readInt(SEALED_UNTIL) ? readInt(SEAL_COST) : 0;
    }

    @Override
    public int getCombo() {
        return level.now <= readInt(COMBO_UNTIL) ? readInt(COMBO_HITS) : 0;
    }

    @Override
    public boolean isInvincible() {
        return readInt(INVINCIBILITY) != 0;
    }

    @Override
    public boolean isInvincibleBy(Invincibility kind) {
        return (readInt(INVINCIBILITY) & 1 << kind.ordinal()) != 0;
    }

    @Override
    public boolean isBlinking() {
        return is(Mark.BLINKING) || (is(Mark.INVINCIBLE_BLINKING) && isInvincible());
    }

    @Override
    public int getColorSet() {
        return readInt(level.now < readInt(FORCED_COLOR_UNTIL) ? FORCED_COLOR_SET : OWN_COLOR_SET);
    }

    @Override
    public @Nullable Entity getPlatform() {
        return level.existing(readOptional(PLATFORM));
    }

    @Override
    public int getHeight() {
        return readInt(HEIGHT);
    }

    @Override
    public boolean isSubjectToWall() {
        return readFlag(SUBJECT_TO_WALL);
    }

    @Override
    public boolean isSubjectToPlatform() {
        return readFlag(SUBJECT_TO_PLATFORM);
    }

    @Override
    public boolean isSubjectToObstacle() {
        return readFlag(SUBJECT_TO_OBSTACLE);
    }

    @Override
    public boolean isSubjectToBasemap() {
        return readFlag(SUBJECT_TO_BASEMAP);
    }

    @Override
    public boolean isNoHitHead() {
        return readFlag(NO_HIT_HEAD);
    }

    @Override
    public boolean isSubjectToHole() {
        return is(Mark.FALLS_IN_PITS);
    }

    @Override
    public boolean isSubjectToScreen() {
        return is(Mark.ON_SCREEN);
    }

    @Override
    public boolean isSubjectToMinZ() {
        return is(Mark.MIN_Z);
    }

    @Override
    public boolean isSubjectToMaxZ() {
        return is(Mark.MAX_Z);
    }

    @Override
    public boolean isNoAdjustBase() {
        return !is(Mark.FOLLOWS_TERRAIN);
    }

    /** Whether its frame has a body box. */
    public final boolean hasBody() {
        return !getCurrentFrame().getBodyBoxes().isEmpty();
    }
}
