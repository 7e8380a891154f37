package dev.brawl.engine.state;

import dev.brawl.event.Mark;
import dev.brawl.scenario.format.Values;

/** The yes-or-no properties of an entity that its marks give. */
public abstract class MarkReader extends FootingReader {
    MarkReader(Level level, Values initial) {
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
}
