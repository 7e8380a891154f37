package dev.brawl.engine.combat;

import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Links;
import dev.brawl.event.Mark;
import dev.brawl.event.decision.GrabMade;
import dev.brawl.event.decision.GrabTest;
import dev.brawl.event.decision.ThrowBegun;
import dev.brawl.event.decision.ThrowRequested;
import lombok.RequiredArgsConstructor;

/** Puts two entities in a hold, and starts the throw that ends it. */
@RequiredArgsConstructor
public final class Grabs {
    private final Events events;
    private final Mover mover;

    public static void setGrabbable(Actor actor, boolean on) {
        actor.replaceMarks(
                Mark.mask(Mark.NEVER_GRABBED, Mark.UNGRABBABLE, Mark.GRABBABILITY_LAPSES),
                Mark.NEVER_GRABBED.bitIf(!on));
    }

    public boolean grab(Actor grabber, Actor target) {
        if (!canGrab(grabber, target)
                || !seize(grabber, target, 0, grabber.getDefinition().getGrab().getDistance())) {
            return false;
        }
        grabber.put(Actor.HOLD_MOVES, 0);
        Links.makeOpponents(target, grabber);
        events.raise(grabber, new GrabMade(target));
        return true;
    }

    /** Returns whether there was room for both. */
    public boolean seize(Actor holder, Actor held, int mode, float distance) {
        int side = held.getX() > holder.getX() ? 1 : -1;
        boolean pullsIn = mode == 1;
        float x = pullsIn ? holder.getX() : (holder.getX() + held.getX() - side * distance) / 2;
        float z = pullsIn ? holder.getZ() : (holder.getZ() + held.getZ()) / 2;
        // As in OpenBOR, both keep the holder's distance from obstacles or, in a grabbing attack, the victim's.
        float clearance = (mode == 0 ? holder : held).getDefinition().getGrab().getDistance();
        if (!mover.admits(holder, x, z, clearance) || !mover.admits(held, x + side * distance, z, clearance)) {
            return false;
        }
        mover.teleport(holder, x, holder.getY(), z);
        mover.teleport(held, x + side * distance, holder.getY(), z);
        Links.hold(holder, held);
        return true;
    }

    public void startThrow(Actor holder) {
        Actor held = holder.link(Actor.HELD);
        if (held != null) {
            events.raise(holder, new ThrowBegun(held));
        }
    }

    public void finishThrow(Actor holder) {
        Actor held = holder.link(Actor.HELD);
        if (held != null) {
            events.raise(held, new ThrowRequested(holder));
        }
    }

    boolean canGrab(Actor grabber, Actor target) {
        return !grabber.equals(target)
                && grabber.exists()
                && target.exists()
                && !events.raise(target, new GrabTest(grabber)).isRejected();
    }
}
