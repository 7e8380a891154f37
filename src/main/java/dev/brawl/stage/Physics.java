package dev.brawl.stage;

import dev.brawl.engine.motion.FrameMoves;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.Links;
import dev.brawl.event.Mark;
import lombok.RequiredArgsConstructor;

/** Floors, gravity and movement. The arithmetic keeps OpenBOR's mix of floats and doubles, to land on the same tick. */
@RequiredArgsConstructor
final class Physics {
    private static final float PIT_FLOOR = -1000;

    private final Level level;
    private final Mover mover;
    private final Grid grid;

    static void drift(Actor actor) {
        if (actor.getVelocityX() != 0 || actor.getVelocityZ() != 0) {
            double step = Mover.floorScale(actor) * Mover.PER_TICK;
            actor.put(Actor.PENDING_X, (float) (actor.readFloat(Actor.PENDING_X) + actor.getVelocityX() * step));
            actor.put(Actor.PENDING_Z, (float) (actor.readFloat(Actor.PENDING_Z) + actor.getVelocityZ() * step));
        }
    }

    void move(Actor actor) {
        int now = level.now;
        if (!actor.isCalm() && actor.is(Mark.FOLLOWS_TERRAIN)) {
            findBase(actor);
        }
        if (!actor.isHeldStill()) {
            if (actor.readInt(Actor.GRAVITY_TIME) <= now) {
                if (actor.getVelocityY() != 0 || actor.getY() != actor.getBase() || actor.isFalling()) {
                    actor.putQuietly(Actor.Y, (float) (actor.getY() + actor.getVelocityY() * Mover.PER_TICK));
                    mover.applyGravity(actor);
                }
                actor.put(Actor.GRAVITY_TIME, Math.max(actor.readInt(Actor.GRAVITY_TIME), now + 1));
            }
            if (actor.readInt(Actor.MOVE_TIME) <= now) {
                if ((actor.readFloat(Actor.PENDING_X) != 0 || actor.readFloat(Actor.PENDING_Z) != 0)
                        && actor.exists()) {
                    step(actor);
                }
                actor.put(Actor.MOVE_TIME, now + 1);
            }
        }
        actor.put(Actor.PENDING_X, 0);
        actor.put(Actor.PENDING_Z, 0);
    }

    private void findBase(Actor actor) {
        if (actor.is(Mark.FALLS_IN_PITS)) {
            boolean overPit = actor.isOverPit();
            if (overPit && actor.getCurrentFrame().getBase() <= 0) {
                actor.putQuietly(Actor.BASE, PIT_FLOOR);
                Links.release(actor);
            } else if (!overPit && actor.getBase() == PIT_FLOOR && actor.getY() >= 0) {
                actor.putQuietly(Actor.BASE, 0);
            } else if (!overPit && actor.getBase() == PIT_FLOOR) {
                // It has met the side of the pit.
                mover.slide(actor, 0, 0);
            }
        }
        if (actor.getBase() != PIT_FLOOR) {
            actor.putQuietly(Actor.BASE, FrameMoves.baseOver(actor, 0));
        }
    }

    private void step(Actor actor) {
        float x = actor.getX() + actor.readFloat(Actor.PENDING_X);
        float z = actor.getZ() + actor.readFloat(Actor.PENDING_Z);
        if (!actor.is(Mark.MOVES_FREELY)) {
            z = z < level.settings.getZmin() && actor.is(Mark.MIN_Z) ? level.settings.getZmin() : z;
            z = z > level.settings.getZmax() && actor.is(Mark.MAX_Z) ? level.settings.getZmax() : z;
            x = actor.is(Mark.ON_SCREEN) ? level.keepOnScreen(x) : x;
        }
        actor.putQuietly(Actor.X, x);
        actor.putQuietly(Actor.Z, z);
        grid.update(actor);
    }
}
