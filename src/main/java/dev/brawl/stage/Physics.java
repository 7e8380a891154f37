package dev.brawl.stage;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Ground;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.Solids;
import dev.brawl.event.Mark;
import dev.brawl.event.Moved;
import dev.brawl.event.decision.FootingLost;
import dev.brawl.model.Axis;
import dev.brawl.model.Barrier;
import dev.brawl.model.Box;
import org.jspecify.annotations.Nullable;

/**
 * Gravity and movement. A platform has its turn before its riders, whatever their slots. The arithmetic keeps OpenBOR's
 * mix of floats and doubles, to land on the same tick.
 */
final class Physics {
    /** In a taller stack of platforms, the upper ones go by where the lower ones were a tick ago. */
    private static final int TALLEST_STACK = 64;

    private final Level level;
    private final Solids solids;
    private final Events events;
    private final Mover mover;
    private final Floors floors;
    private final Collisions collisions;
    private final Pushes pushes;

    /** Tells one tick's moves from another's, across restores and levels. */
    private int round;

    /** The slot of the entity whose turn it is. Those before it have moved. */
    private int slot;

    Physics(Level level, Events events, Mover mover, Grid grid) {
        this.level = level;
        this.solids = level.ground.solids;
        this.events = events;
        this.mover = mover;
        this.floors = new Floors(level.ground, events, mover);
        this.collisions = new Collisions(level, events, mover, grid);
        this.pushes = new Pushes(mover, grid, new Neighbours(level.population));
    }

    static void drift(Actor actor) {
        if (actor.getVelocityX() != 0 || actor.getVelocityZ() != 0) {
            double step = Mover.floorScale(actor) * Mover.PER_TICK;
            float dx = (float) (actor.readFloat(Actor.PENDING_X) + actor.getVelocityX() * step);
            float dz = (float) (actor.readFloat(Actor.PENDING_Z) + actor.getVelocityZ() * step);
            actor.putQuietly(Actor.PENDING_X, dx);
            actor.putQuietly(Actor.PENDING_Z, dz);
        }
    }

    static boolean isStill(Actor actor) {
        Solids.Listing solid = actor.listing;
        return actor.getVelocityX() == 0
                && actor.getVelocityZ() == 0
                && !isInFlight(actor)
                && actor.getCurrentFrame().getPushBox() == null
                && (solid == null || (solid.stepX == 0 && solid.stepZ == 0));
    }

    /** Each move that it has missed would have put these a tick on, unless a pause had put them further. */
    static void catchUp(Actor actor, int nextMove) {
        actor.putCounter(Actor.GRAVITY_TIME, Math.max(actor.readInt(Actor.GRAVITY_TIME), nextMove));
        actor.putCounter(Actor.MOVE_TIME, Math.max(actor.readInt(Actor.MOVE_TIME), nextMove));
    }

    private static boolean isInFlight(Actor actor) {
        return actor.getVelocityY() != 0 || actor.getY() != actor.getBase() || actor.isFalling();
    }

    void beginMoves() {
        round++;
        collisions.watched = events.isWanted(Moved.class, null);
    }

    void move(Actor actor) {
        slot = actor.slot();
        Solids.Listing solid = actor.listing;
        boolean known = actor.settled && solid == null;
        if (solid == null || solid.fellIn != round) {
            fall(actor, 0);
        }
        Box pushBox = actor.getCurrentFrame().getPushBox();
        if (pushBox != null && actor.exists()) {
            pushes.meet(actor, pushBox);
        }
        if (solid == null || solid.steppedIn != round) {
            step(actor, 0);
        }
        if (actor.settled && !known) {
            actor.settled = !actor.overPlatform && level.ground.isFixedAt(actor);
        }
    }

    private void fallFirst(Actor platform, int depth) {
        Solids.Listing solid = platform.listing;
        if (solid != null && solid.fellIn != round && platform.slot() > slot && depth < TALLEST_STACK) {
            solid.fellIn = round;
            platform.wake();
            fall(platform, depth + 1);
        }
    }

    private void fall(Actor actor, int depth) {
        Actor below = actor.settled ? null : findBase(actor, depth);
        if (actor.readInt(Actor.GRAVITY_TIME) <= level.now && !actor.isHeldStill()) {
            if (isInFlight(actor)) {
                fly(actor, below);
            }
            actor.putCounter(Actor.GRAVITY_TIME, Math.max(actor.readInt(Actor.GRAVITY_TIME), level.now + 1));
        }
    }

    /** Returns the platform beneath it. */
    private @Nullable Actor findBase(Actor actor, int depth) {
        // Any change from here to the end of its move undoes this.
        actor.settled = true;
        Actor below = floors.platformUnder(actor);
        if (below != null) {
            fallFirst(below, depth);
            below = floors.isSunk(below, actor) ? null : below;
        }
        Actor ridden = below != null || actor.overPlatform ? floors.board(actor, below) : null;
        actor.overPlatform = below != null;
        if (ridden != null) {
            fallFirst(ridden, depth);
            actor.putQuietly(Actor.BASE, Solids.topOf(ridden));
            actor.putQuietly(Actor.Y, actor.getBase());
        }
        if (actor.is(Mark.FOLLOWS_TERRAIN)) {
            floors.findBase(actor, below);
        }
        return below;
    }

    private void fly(Actor actor, @Nullable Actor below) {
        meetCeiling(actor);
        actor.putQuietly(Actor.Y, (float) (actor.getY() + actor.getVelocityY() * Mover.PER_TICK));
        mover.accelerate(actor);
        collisions.report(actor, Axis.Y, actor.getVelocityY());
        if (actor.isIdling() && hasLostFooting(actor)) {
            events.raise(actor, new FootingLost());
        }
        if (Mover.hasComeDown(actor)) {
            actor.put(Actor.HEAD_AGAINST, null);
            boolean boards = below != null && actor.getPlatform() == null && actor.getBase() <= Solids.topOf(below);
            if (boards) {
                actor.put(Actor.PLATFORM, below);
            }
            mover.land(actor);
            if (boards && actor.getVelocityY() > 0) {
                // It has bounced.
                actor.put(Actor.PLATFORM, null);
            }
        }
    }

    private void meetCeiling(Actor actor) {
        int height = actor.getVelocityY() > 0 && actor.isSubjectToPlatform() ? Ground.heightOf(actor) : 0;
        float head = actor.getY() + height;
        Actor above =
                height == 0 ? null : solids.lowest(actor.getX(), actor.getZ(), Float.NEGATIVE_INFINITY, head, actor);
        if (above == null || above.getY() > head || above.isNoHitHead()) {
            actor.put(Actor.HEAD_AGAINST, null);
        } else if (actor.existing(Actor.HEAD_AGAINST) == null) {
            actor.put(Actor.HEAD_AGAINST, above);
            actor.putQuietly(Actor.VELOCITY_Y, 0);
            mover.obstruct(actor, Barrier.CEILING, Axis.Y, above, null);
        }
    }

    private boolean hasLostFooting(Actor actor) {
        if (Math.abs(actor.getY() - actor.getBase()) <= Ground.STEP
                || !(actor.hasAnimation("walkoff") || events.isWanted(FootingLost.class))) {
            return false;
        }
        // One that has only just left the near edge of a platform may yet step back.
        Actor behind = solids.below(actor.getX(), actor.getZ() - 1, actor.getY(), actor);
        return behind == null || actor.getY() - Solids.topOf(behind) > Ground.STEP;
    }

    private void step(Actor actor, int depth) {
        float x = actor.getX();
        float z = actor.getZ();
        if (actor.overPlatform) {
            ride(actor, depth);
        }
        if (actor.readInt(Actor.MOVE_TIME) <= level.now && !actor.isHeldStill()) {
            float dx = actor.readFloat(Actor.PENDING_X);
            float dz = actor.readFloat(Actor.PENDING_Z);
            actor.putCounter(Actor.MOVE_TIME, level.now + 1);
            if ((dx != 0 || dz != 0) && actor.exists()) {
                collisions.move(actor, dx, dz);
            }
        }
        actor.putQuietly(Actor.PENDING_X, 0);
        actor.putQuietly(Actor.PENDING_Z, 0);
        Solids.Listing solid = actor.listing;
        if (solid != null) {
            solid.stepX = actor.getX() - x;
            solid.stepZ = actor.getZ() - z;
        }
    }

    private void ride(Actor rider, int depth) {
        Actor platform = rider.existing(Actor.PLATFORM);
        Solids.Listing solid = platform == null ? null : platform.listing;
        if (platform == null || solid == null) {
            return;
        }
        if (solid.steppedIn != round && platform.slot() > slot && depth < TALLEST_STACK) {
            solid.steppedIn = round;
            platform.wake();
            step(platform, depth + 1);
        }
        if (solid.stepX == 0 && solid.stepZ == 0) {
            return;
        }
        Actor held = rider.link(Actor.HELD);
        if (held != null) {
            held.wake();
            collisions.moveTogether(rider, held, solid.stepX, solid.stepZ);
        } else if (rider.getHolder() == null) {
            collisions.move(rider, solid.stepX, solid.stepZ);
        }
    }
}
