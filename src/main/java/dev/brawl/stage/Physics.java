package dev.brawl.stage;

import dev.brawl.engine.Actor;
import dev.brawl.engine.Motion;
import dev.brawl.engine.StageAccess;
import dev.brawl.event.Mark;
import dev.brawl.model.Frame;
import dev.brawl.world.WorldSettings;
import lombok.RequiredArgsConstructor;

/** Floors, gravity and movement. The arithmetic keeps OpenBOR's mix of floats and doubles, to land on the same tick. */
@RequiredArgsConstructor
final class Physics {
    private static final float PIT_FLOOR = -1000;

    private final StageAccess engine;
    private final WorldSettings settings;
    private final Grid grid;

    static void drift(Actor actor) {
        Motion motion = actor.motion;
        if (motion.velocityX != 0 || motion.velocityZ != 0) {
            double step = actor.is(Mark.DOUBLE_SPEED) ? 2 * Motion.PER_TICK : Motion.PER_TICK;
            motion.pendingX = (float) (motion.pendingX + motion.velocityX * step);
            motion.pendingZ = (float) (motion.pendingZ + motion.velocityZ * step);
        }
    }

    void move(Actor actor) {
        Motion motion = actor.motion;
        int now = engine.level().now;
        if (actor.is(Mark.FOLLOWS_TERRAIN)) {
            findBase(actor);
        }
        if (!engine.isHeldStill(actor)) {
            if (motion.gravityTime <= now) {
                if (motion.velocityY != 0 || motion.y != motion.base || actor.isFalling()) {
                    fly(actor);
                }
                motion.gravityTime = Math.max(motion.gravityTime, now + 1);
            }
            if (motion.moveTime <= now) {
                if ((motion.pendingX != 0 || motion.pendingZ != 0) && actor.exists()) {
                    step(actor);
                }
                motion.moveTime = now + 1;
            }
        }
        motion.pendingX = 0;
        motion.pendingZ = 0;
    }

    private void findBase(Actor actor) {
        Motion motion = actor.motion;
        Frame frame = actor.playback.shown;
        boolean fixed = frame.getBase() > 0;
        if (actor.is(Mark.FALLS_IN_PITS)) {
            boolean overPit = settings.hasPitAt(motion.x, motion.z);
            if (overPit && !fixed) {
                motion.base = PIT_FLOOR;
                if (actor.isLinked()) {
                    actor.release();
                }
            } else if (!overPit && motion.base == PIT_FLOOR && motion.y >= 0) {
                motion.base = 0;
            } else if (!overPit && motion.base == PIT_FLOOR) {
                // It has met the side of the pit.
                actor.halt();
            }
        }
        if (motion.base != PIT_FLOOR) {
            motion.standOn(0, frame);
        }
    }

    private void fly(Actor actor) {
        Motion motion = actor.motion;
        motion.y = (float) (motion.y + motion.velocityY * Motion.PER_TICK);
        engine.flown(actor);
    }

    private void step(Actor actor) {
        Motion motion = actor.motion;
        motion.x += motion.pendingX;
        motion.z += motion.pendingZ;
        if (!actor.is(Mark.MOVES_FREELY)) {
            if (actor.is(Mark.MIN_Z)) {
                motion.z = Math.max(motion.z, settings.getZmin());
            }
            if (actor.is(Mark.MAX_Z)) {
                motion.z = Math.min(motion.z, settings.getZmax());
            }
            if (actor.is(Mark.ON_SCREEN)) {
                motion.x = engine.level().keepOnScreen(motion.x, settings.getWidth());
            }
        }
        grid.update(actor);
    }
}
