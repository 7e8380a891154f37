package dev.brawl.engine;

import dev.brawl.event.Landed;
import dev.brawl.event.Mark;
import dev.brawl.event.decision.DescentBegun;
import dev.brawl.event.decision.GroundReached;
import dev.brawl.model.Animation;
import dev.brawl.model.Movement;
import dev.brawl.world.Aspect;
import dev.brawl.world.Saturating;
import dev.brawl.world.WorldSettings;
import lombok.RequiredArgsConstructor;

/** Changes of place and velocity that the rules make, and that the host has to hear of. */
@RequiredArgsConstructor
final class Mover {
    static final long MOVEMENT_MARKS = Mark.mask(
            Mark.GRAVITY,
            Mark.FOLLOWS_TERRAIN,
            Mark.FALLS_IN_PITS,
            Mark.MIN_Z,
            Mark.MAX_Z,
            Mark.ON_SCREEN,
            Mark.GROUND_DEATH,
            Mark.WALL_DEFLECTION);

    /** A toss raises an entity this far at once, so that it counts as airborne. */
    private static final float LIFT = 0.5f;

    private final Engine engine;

    static long marksOf(Movement movement) {
        return bitIf(movement.isGravity(), Mark.GRAVITY)
                | bitIf(!movement.isNoAdjustBase(), Mark.FOLLOWS_TERRAIN)
                | bitIf(movement.isSubjectToHole(), Mark.FALLS_IN_PITS)
                | bitIf(movement.isSubjectToMinZ(), Mark.MIN_Z)
                | bitIf(movement.isSubjectToMaxZ(), Mark.MAX_Z)
                | bitIf(movement.isSubjectToScreen(), Mark.ON_SCREEN)
                | bitIf(movement.isGroundDeath(), Mark.GROUND_DEATH)
                | bitIf(movement.isWallDeflection(), Mark.WALL_DEFLECTION);
    }

    static long bitIf(boolean condition, Mark mark) {
        return condition ? mark.bit() : 0;
    }

    static float finite(double value) {
        if (!Float.isFinite((float) value)) {
            throw new IllegalArgumentException(value + " cannot be a position or a velocity");
        }
        // Adding zero turns a negative zero, which a mirrored standstill gives, into the plain one.
        return (float) value + 0f;
    }

    void teleport(Actor actor, double x, double y, double z) {
        Motion motion = actor.motion;
        place(actor, x, y, z);
        motion.destinationX = motion.x;
        motion.destinationZ = motion.z;
        engine.simulation().teleport(actor, motion.x, motion.y, motion.z);
    }

    /** Records a place without telling the host. */
    void place(Actor actor, double x, double y, double z) {
        float newX = finite(x);
        float newY = finite(y);
        actor.motion.z = finite(z);
        actor.motion.x = newX;
        actor.motion.y = newY;
        actor.changed(Aspect.POSITION);
    }

    void setVelocity(Actor actor, double x, double y, double z) {
        Motion motion = actor.motion;
        float newX = finite(x);
        float newY = finite(y);
        float newZ = finite(z);
        if (actor.exists() && (newX != motion.velocityX || newY != motion.velocityY || newZ != motion.velocityZ)) {
            motion.velocityX = newX;
            motion.velocityY = newY;
            motion.velocityZ = newZ;
            announceVelocity(actor);
        }
    }

    void lift(Actor actor, double speed) {
        if (speed != 0 && actor.exists()) {
            Motion motion = actor.motion;
            motion.velocityY = finite(speed);
            motion.y += LIFT;
            motion.gravityTime = engine.level.now + 1;
            actor.changed(Aspect.POSITION);
            engine.simulation().teleport(actor, motion.x, motion.y, motion.z);
            announceVelocity(actor);
        }
    }

    void pause(Actor actor, int ticks) {
        if (ticks > 0 && actor.exists()) {
            actor.conduct.thinkTime = Saturating.add(actor.conduct.thinkTime, ticks);
            actor.motion.pausedUntil = Saturating.add(Math.max(actor.motion.pausedUntil, actor.now()), ticks);
            engine.simulation().pause(actor, ticks);
        }
    }

    float gravityOn(Actor actor) {
        return actor.is(Mark.GRAVITY) && !actor.playback.animation.isDive()
                ? (float) (engine.getSettings().getGravity()
                        * (1.0 - actor.getDefinition().getAntigravity()))
                : 0;
    }

    /** The end of a tick in the air: gravity, then the drop frame, then the ground. */
    void flown(Actor actor) {
        Motion motion = actor.motion;
        WorldSettings settings = engine.getSettings();
        float speed = (float) (motion.velocityY + gravityOn(actor) * Motion.PER_TICK);
        motion.velocityY = Math.max(-settings.getMaxFallSpeed(), Math.min(settings.getMaxTossSpeed(), speed));
        Animation animation = actor.playback.animation;
        if (motion.velocityY <= 0
                && actor.playback.frame < animation.getDropFrame()
                && animation.getDropFrame() < animation.getFrameCount()) {
            engine.raise(new DescentBegun(actor));
        }
        if (motion.velocityY <= 0 && (motion.y <= motion.base || !motion.isAirborne()) && actor.exists()) {
            land(actor);
        }
    }

    /** The entity has come down on its base. */
    void land(Actor actor) {
        actor.motion.y = actor.motion.base;
        actor.changed(Aspect.POSITION);
        actor.unmark(Mark.FALLING);
        engine.raise(new GroundReached(actor));
        if (actor.exists()) {
            engine.raise(new Landed(actor));
        }
    }

    void announceVelocity(Actor actor) {
        Motion motion = actor.motion;
        int scale = actor.is(Mark.DOUBLE_SPEED) ? 2 : 1;
        actor.changed(Aspect.VELOCITY);
        engine.simulation().velocity(actor, motion.velocityX * scale, motion.velocityY, motion.velocityZ * scale);
    }
}
