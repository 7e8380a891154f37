package dev.brawl.engine;

import dev.brawl.event.decision.GrabMade;
import dev.brawl.event.decision.GrabTest;
import dev.brawl.event.decision.ThrowBegun;
import lombok.RequiredArgsConstructor;

/** Puts two entities in a hold. */
@RequiredArgsConstructor
final class Grabs {
    private final Engine engine;

    boolean canGrab(Actor grabber, Actor target) {
        if (grabber.equals(target) || !grabber.exists() || !target.exists()) {
            return false;
        }
        GrabTest test = new GrabTest(target, grabber);
        engine.raise(test);
        return !test.isRejected();
    }

    boolean grab(Actor grabber, Actor target) {
        if (!canGrab(grabber, target)) {
            return false;
        }
        seize(grabber, target, 0, grabber.getDefinition().getGrab().getDistance());
        Kinship.makeOpponents(target, grabber);
        engine.raise(new GrabMade(grabber, target));
        return true;
    }

    void seize(Actor holder, Actor held, int mode, float distance) {
        int side = held.getX() > holder.getX() ? 1 : -1;
        boolean pullsIn = mode == 1;
        float x = pullsIn ? holder.getX() : (holder.getX() + held.getX() - side * distance) / 2;
        float z = pullsIn ? holder.getZ() : (holder.getZ() + held.getZ()) / 2;
        engine.mover.teleport(holder, x, holder.getY(), z);
        engine.mover.teleport(held, x + side * distance, holder.getY(), z);
        Kinship.link(holder, held);
    }

    void startThrow(Actor holder) {
        Actor held = holder.links.held;
        if (held != null) {
            engine.raise(new ThrowBegun(holder, held));
        }
    }
}
