package dev.brawl.stage;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Ground;
import dev.brawl.engine.state.Level;
import dev.brawl.event.Mark;
import dev.brawl.event.Moved;
import dev.brawl.event.decision.PitEdgeTest;
import dev.brawl.model.Axis;
import dev.brawl.model.Barrier;
import dev.brawl.world.Wall;

/**
 * Moves an entity along the floor as far as it can go. Each kind of barrier is tried along x and along z apart, so that
 * a move slides along a side, and what is left of the move is then tried as a whole.
 */
final class Collisions {
    private final Level level;
    private final Ground ground;
    private final Events events;
    private final Mover mover;
    private final Grid grid;

    /** Whether anyone asks for {@link Moved} on this tick. */
    boolean watched;

    // What is left of the move under way. Only a tick moves entities, so no rule can start another.
    private float dx;
    private float dz;

    Collisions(Level level, Events events, Mover mover, Grid grid) {
        this.level = level;
        this.ground = level.ground;
        this.events = events;
        this.mover = mover;
        this.grid = grid;
    }

    void move(Actor actor, float byX, float byZ) {
        if (actor.is(Mark.MOVES_FREELY)) {
            put(actor, actor.getX() + byX, actor.getZ() + byZ);
            return;
        }
        dx = byX;
        dz = byZ;
        stopAtEdges(actor);
        if (isMoving() && (ground.isOpen() || passesTerrain(actor)) && actor.exists()) {
            put(actor, actor.getX() + dx, actor.getZ() + dz);
            report(actor, Axis.X, dx);
            report(actor, Axis.Z, dz);
        }
    }

    /** It has gone this far along this axis. */
    void report(Actor actor, Axis axis, float distance) {
        if (watched && distance != 0 && events.isWanted(Moved.class, actor)) {
            events.raise(actor, new Moved(axis));
        }
    }

    /** Moves a holder and the one that it holds as far as both can go. */
    void moveTogether(Actor holder, Actor held, float byX, float byZ) {
        float heldX = held.getX();
        float heldZ = held.getZ();
        float x = holder.getX();
        float z = holder.getZ();
        move(held, byX, byZ);
        float sharedX = held.getX() == heldX + byX ? byX : held.getX() - heldX;
        float sharedZ = held.getZ() == heldZ + byZ ? byZ : held.getZ() - heldZ;
        move(holder, sharedX, sharedZ);
        if (holder.getX() != x + sharedX || holder.getZ() != z + sharedZ) {
            put(held, holder.getX() - x + heldX, holder.getZ() - z + heldZ);
        }
    }

    private void put(Actor actor, float x, float z) {
        if (actor.exists()) {
            actor.putQuietly(Actor.X, x);
            actor.putQuietly(Actor.Z, z);
            grid.update(actor);
            if (actor.isIndexed()) {
                level.relist(actor);
            }
        }
    }

    private boolean isMoving() {
        return dx != 0 || dz != 0;
    }

    private void stopAtEdges(Actor actor) {
        float x = actor.getX() + dx;
        float z = actor.getZ() + dz;
        if ((z < level.settings.getZmin() && actor.is(Mark.MIN_Z))
                || (z > level.settings.getZmax() && actor.is(Mark.MAX_Z))) {
            dz = level.keepOnFloor(z) - actor.getZ();
            mover.obstruct(actor, Barrier.FLOOR_EDGE, Axis.Z, null, null);
        }
        if (actor.is(Mark.ON_SCREEN) && level.keepOnScreen(x) != x) {
            dx = level.keepOnScreen(x) - actor.getX();
            mover.obstruct(actor, Barrier.SCREEN_EDGE, Axis.X, null, null);
        }
    }

    private boolean passesTerrain(Actor actor) {
        boolean overPits = actor.is(Mark.FALLS_IN_PITS) && ground.hasPits();
        if (overPits) {
            stopAtPits(actor);
        }
        if (isMoving() && actor.isSubjectToObstacle()) {
            stopAtObstacles(actor);
        }
        if (isMoving() && actor.isSubjectToPlatform()) {
            stopAtPlatforms(actor);
        }
        if (isMoving() && actor.isSubjectToWall()) {
            stopAtWalls(actor);
        }
        float x = actor.getX() + dx;
        float z = actor.getZ() + dz;
        if (!isMoving()) {
            return false;
        }
        if (overPits && ground.isOpenPit(actor, x, z)) {
            return !shunsPits(actor);
        }
        // A move along one axis has met the walls and platforms already.
        return !ground.isNearObstacle(actor, x, z) && (dx == 0 || dz == 0 || ground.hasRoomFor(actor, x, z));
    }

    private void stopAtPits(Actor actor) {
        boolean alongX = dx != 0 && ground.isOpenPit(actor, actor.getX() + dx, actor.getZ());
        boolean alongZ = dz != 0 && ground.isOpenPit(actor, actor.getX(), actor.getZ() + dz);
        if ((alongX || alongZ) && shunsPits(actor)) {
            dx = alongX ? 0 : dx;
            dz = alongZ ? 0 : dz;
        }
    }

    private boolean shunsPits(Actor actor) {
        return !actor.isAirborne() && events.raise(actor, new PitEdgeTest()).isRejected();
    }

    private void stopAtObstacles(Actor actor) {
        float z = actor.getZ() + dz;
        Actor first = ground.solids.obstacleFor(actor, actor.getX() + dx, actor.getZ());
        if (first != null && (dx > 0 ? first.getX() >= actor.getX() : first.getX() <= actor.getX())) {
            dx = 0;
            mover.obstruct(actor, Barrier.OBSTACLE, Axis.X, first, null);
        } else {
            first = null;
        }
        Actor second = ground.solids.obstacleFor(actor, actor.getX(), z);
        if (second != null && (dz > 0 ? second.getZ() >= actor.getZ() : second.getZ() <= actor.getZ())) {
            dz = 0;
            if (!second.equals(first)) {
                mover.obstruct(actor, Barrier.OBSTACLE, Axis.Z, second, null);
            }
        }
    }

    private void stopAtPlatforms(Actor actor) {
        Actor platform = dx == 0 ? null : ground.platformAround(actor, actor.getX() + dx, actor.getZ());
        if (platform != null) {
            dx = 0;
            mover.obstruct(actor, Barrier.PLATFORM, Axis.X, platform, null);
        }
        platform = dz == 0 ? null : ground.platformAround(actor, actor.getX(), actor.getZ() + dz);
        if (platform != null) {
            dz = 0;
            mover.obstruct(actor, Barrier.PLATFORM, Axis.Z, platform, null);
        }
    }

    private void stopAtWalls(Actor actor) {
        Wall wall = dx == 0 ? null : ground.wallAround(actor.getX() + dx, actor.getZ(), actor.getY());
        if (wall != null) {
            dx = 0;
            mover.obstruct(actor, Barrier.WALL, Axis.X, null, wall);
        }
        wall = dz == 0 ? null : ground.wallAround(actor.getX(), actor.getZ() + dz, actor.getY());
        if (wall != null) {
            dz = 0;
            mover.obstruct(actor, Barrier.WALL, Axis.Z, null, wall);
        }
    }
}
