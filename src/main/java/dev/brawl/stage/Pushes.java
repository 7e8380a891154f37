package dev.brawl.stage;

import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Solids;
import dev.brawl.model.Axis;
import dev.brawl.model.Barrier;
import dev.brawl.model.Box;
import dev.brawl.world.Property;
import lombok.RequiredArgsConstructor;

/** Keeps entities with push boxes apart, by changing the move that one is about to make. */
@RequiredArgsConstructor
final class Pushes {
    /** The longest step of the other entity that the search allows for. */
    private static final int LONGEST_STEP = 64;

    private final Mover mover;
    private final Grid grid;
    private final Neighbours nearby;

    /** Only the first in slot order that this box meets counts. */
    void meet(Actor actor, Box box) {
        if (actor.listing == null) {
            // Those who move after it go by the step that it has made, which a listing keeps.
            actor.listing = new Solids.Listing();
        }
        long x = ahead(actor.getX(), actor.readFloat(Actor.PENDING_X));
        long from = x + box.minX(actor.getFacing()) - LONGEST_STEP;
        grid.collect(from, x + box.maxX(actor.getFacing()) + LONGEST_STEP, actor, -1, nearby);
        Actor met = null;
        for (int i = 0; met == null && i < nearby.size() && !actor.isLinked(); i++) {
            met = pushesBack(nearby.get(i), actor, box) ? nearby.get(i) : null;
        }
        actor.put(Actor.LAST_MET, met);
        if (met != null) {
            met.put(Actor.LAST_MET, actor);
            mover.obstruct(actor, Barrier.ENTITY, Axis.X, met, null);
        }
    }

    /** Returns whether the two meet. As in OpenBOR, their boxes must overlap in depth, and also as they are drawn. */
    private static boolean pushesBack(Actor other, Actor actor, Box own) {
        Box its = other.getCurrentFrame().getPushBox();
        if (its == null || other.isLinked()) {
            return false;
        }
        Solids.Listing moved = other.slot() < actor.slot() ? other.listing : null;
        float itsDx = moved != null ? moved.stepX : other.readFloat(Actor.PENDING_X);
        float itsDz = moved != null ? moved.stepZ : other.readFloat(Actor.PENDING_Z);
        float dz = actor.readFloat(Actor.PENDING_Z);
        long apart = (long) (other.getZ() + itsDz) - (long) (actor.getZ() + dz);
        long x = ahead(actor.getX(), actor.readFloat(Actor.PENDING_X));
        long z = ahead(actor.getZ(), dz);
        long itsX = ahead(other.getX(), itsDx);
        long itsZ = ahead(other.getZ(), itsDz);
        long drawnAbove = (long) (z - actor.getY()) - (long) (itsZ - other.getY());
        long left = x + own.minX(actor.getFacing());
        long itsLeft = itsX + its.minX(other.getFacing());
        if (apart - its.getBack() > own.getFront()
                || apart + its.getFront() < -own.getBack()
                || left > itsX + its.maxX(other.getFacing())
                || itsLeft > x + own.maxX(actor.getFacing())
                || drawnAbove + its.getBottom() > own.getTop()
                || drawnAbove + its.getTop() < own.getBottom()) {
            return false;
        }
        giveWay(actor, other, Actor.PENDING_X, left <= itsLeft ? -1 : 1, itsDx);
        long clearance = Math.abs(z - itsZ) - halfDepth(own);
        if (clearance >= 0 && clearance <= halfDepth(its)) {
            giveWay(actor, other, Actor.PENDING_Z, z >= itsZ ? 1 : -1, itsDz);
        }
        return true;
    }

    /** It goes no further toward the other. With pushing, it is moved away too, unless the two moves cancel out. */
    private static void giveWay(Actor actor, Actor other, Property<Float> pending, int away, float itsMove) {
        float push = actor.getDefinition().getPushing();
        float move = actor.readFloat(pending);
        if (move * away < 0 && (push == 0 || other.equals(actor.link(Actor.LAST_MET)))) {
            move = 0;
        }
        actor.put(pending, move != -itsMove || itsMove == 0 ? move + away * push : move);
    }

    private static long ahead(float position, float move) {
        return (long) ((int) position + move);
    }

    private static int halfDepth(Box box) {
        return (box.getBack() + box.getFront()) / 2;
    }
}
