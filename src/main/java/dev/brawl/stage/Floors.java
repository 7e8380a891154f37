package dev.brawl.stage;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Ground;
import dev.brawl.engine.state.Links;
import dev.brawl.engine.state.Solids;
import dev.brawl.event.InPit;
import dev.brawl.event.Mark;
import dev.brawl.event.Routine;
import dev.brawl.model.Frame;
import dev.brawl.world.Pit;
import dev.brawl.world.Terrain;
import dev.brawl.world.Wall;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Finds an entity's base: the platform, wall, basemap, pit or plain floor beneath it. */
@RequiredArgsConstructor
final class Floors {
    /** How far outside a boundary wall an entity is put, if it starts inside. */
    private static final float CLEARANCE = 0.5f;

    private final Ground ground;
    private final Events events;
    private final Mover mover;

    /** Gives a newcomer the base of the platform or wall that it starts over. */
    static void settle(Actor actor, Ground ground) {
        Actor platform = ground.solids.below(actor.getX(), actor.getZ(), actor.getY(), actor);
        Wall wall = actor.isSubjectToWall() ? ground.wallAt(actor.getX(), actor.getZ()) : null;
        if (platform != null && actor.isSubjectToPlatform()) {
            actor.put(Actor.BASE, Solids.topOf(platform));
        } else if (wall != null && wall.height() <= Ground.TALLEST_LEDGE) {
            actor.put(Actor.BASE, (float) wall.height());
        } else if (wall != null) {
            double left = wall.leftAt(actor.getZ()) - CLEARANCE;
            double right = wall.rightAt(actor.getZ()) + CLEARANCE;
            Mover.place(actor, actor.getX() - left > right - actor.getX() ? right : left, actor.getY(), actor.getZ());
        }
    }

    /** The platform that it would land on. One that is sunk in a wall does not count. */
    @Nullable Actor platformUnder(Actor actor) {
        Actor platform = actor.isSubjectToPlatform() ? ground.solids.under(actor) : null;
        return platform != null && isSunk(platform, actor) ? null : platform;
    }

    /** Whether its top is inside a wall, where that entity would stand on it. */
    boolean isSunk(Actor platform, Actor rider) {
        return rider.isSubjectToWall() && ground.wallAround(rider.getX(), rider.getZ(), Solids.topOf(platform)) != null;
    }

    /** Keeps the entity on the platform that it has landed on, or lands it on the one below. Returns which it rides. */
    @Nullable Actor board(Actor actor, @Nullable Actor below) {
        Actor ridden = below == null || actor.getVelocityY() > 0 ? null : actor.existing(Actor.PLATFORM);
        if (ridden != null && !Solids.spans(ridden, actor.getX(), actor.getZ())) {
            ridden = null;
        }
        if (ridden == null && below != null && below.exists() && actor.getY() <= Solids.topOf(below)) {
            ridden = below;
        }
        actor.put(Actor.PLATFORM, ridden);
        return ridden;
    }

    /** Sets the base of an entity that follows the terrain, and is over this platform. */
    void findBase(Actor actor, @Nullable Actor platform) {
        if (ground.isOpen() && actor.getBase() >= 0) {
            actor.putQuietly(Actor.BASE, baseOver(actor, null, null));
            return;
        }
        Wall wall = actor.isSubjectToWall() ? ground.wallAt(actor.getX(), actor.getZ()) : null;
        boolean liftable = actor.isSubjectToBasemap();
        float basemap = liftable ? ground.basemapAt(actor.getX(), actor.getZ()) : 0;
        if (actor.is(Mark.FALLS_IN_PITS) && (!liftable || basemap == Terrain.NO_FLOOR)) {
            meetPit(actor, wall == null && platform == null ? ground.pitAt(actor.getX(), actor.getZ()) : null);
        } else if (actor.getBase() == Terrain.NO_FLOOR && actor.getY() >= 0) {
            // It has flown from over a pit to over a basemap, or has ceased to be subject to pits.
            actor.putQuietly(Actor.BASE, 0);
        }
        float base = actor.getBase();
        if (base != Terrain.NO_FLOOR || wall != null) {
            base = baseOver(actor, platform, wall);
        }
        if (base != Terrain.NO_FLOOR && basemap > base) {
            base = basemap;
            if (actor.getVelocityY() <= 0 && actor.getY() - base <= Ground.STEP) {
                actor.putQuietly(Actor.Y, base);
            }
        }
        actor.putQuietly(Actor.BASE, base);
    }

    private void meetPit(Actor actor, @Nullable Pit beneath) {
        // Going by where this tick takes it, a fast fall cannot land on the pit's mouth.
        double next = actor.getY() + Math.min(0, actor.getVelocityY()) * Mover.PER_TICK;
        Pit pit = beneath != null && next <= beneath.height() + Ground.STEP ? beneath : null;
        if (pit != null && actor.getY() <= pit.height() + Ground.STEP && events.isWanted(InPit.class, actor)) {
            events.raise(actor, new InPit(pit));
        }
        if (pit != null && actor.getCurrentFrame().getBase() <= 0) {
            actor.putQuietly(Actor.BASE, Terrain.NO_FLOOR);
            Links.release(actor);
        } else if (pit == null && actor.getBase() == Terrain.NO_FLOOR && actor.getY() >= 0) {
            actor.putQuietly(Actor.BASE, 0);
        } else if (pit == null && actor.getBase() == Terrain.NO_FLOOR) {
            // It has met the side of the pit.
            mover.slide(actor, 0, 0);
        }
    }

    private static float baseOver(Actor actor, @Nullable Actor platform, @Nullable Wall wall) {
        Frame frame = actor.getCurrentFrame();
        float hover = Math.max(0, (frame.getBase() > 0 ? frame.getBase() : -1) + actor.readFloat(Actor.RAISED));
        if (platform != null) {
            return hover + Solids.topOf(platform);
        } else if (wall != null) {
            // A projectile gets inside a wall before it notices, and must not be lifted onto it.
            boolean projectile = actor.getRoutine() == Routine.BOMB || actor.is(Mark.WALL_DEFLECTION);
            return projectile && (float) wall.height() > actor.getY() ? 0 : hover + (float) wall.height();
        }
        return frame.getBase() > 0 ? hover : frame.getMoveY() == 0 ? 0 : actor.getBase();
    }
}
