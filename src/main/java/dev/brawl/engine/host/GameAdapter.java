package dev.brawl.engine.host;

import dev.brawl.engine.combat.Hits;
import dev.brawl.engine.dispatch.Calls;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.motion.Animator;
import dev.brawl.engine.motion.FrameMoves;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.motion.Simulation;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Rests;
import dev.brawl.event.Mark;
import dev.brawl.world.Host;
import java.util.List;
import lombok.RequiredArgsConstructor;

/** Leaves animation, motion and boxes to a game's {@link Host}. */
@RequiredArgsConstructor
public final class GameAdapter implements SceneAdapter {
    private final Calls calls;
    private final Host host;

    @Override
    public boolean isHosted() {
        return true;
    }

    @Override
    public void played(Actor actor) {
        swapped(actor);
    }

    @Override
    public void swapped(Actor actor) {
        tell(() -> host.play(actor, actor.getAnimation(), actor.getFrame()));
    }

    @Override
    public void launched(Actor actor) {
        int scale = Mover.floorScale(actor);
        tell(() ->
                host.velocity(actor, actor.getVelocityX() * scale, actor.getVelocityY(), actor.getVelocityZ() * scale));
    }

    @Override
    public void teleported(Actor actor) {
        if (actor.exists()) {
            tell(() -> host.teleport(actor, actor.getX(), actor.getY(), actor.getZ()));
        }
    }

    @Override
    public void paused(Actor actor, int ticks) {
        tell(() -> host.pause(actor, ticks));
    }

    @Override
    public void removed(Actor actor) {
        tell(() -> host.removed(actor));
    }

    @Override
    public void restored(List<Actor> gone, List<Actor> present) {
        gone.forEach(this::removed);
        for (Actor actor : present) {
            teleported(actor);
            launched(actor);
            if (!actor.isOn(Actor.NO_ANIMATION)) {
                swapped(actor);
            }
        }
    }

    @Override
    public Simulation simulation(Events events, Animator animator, Mover mover, Hits hits) {
        return new Simulation() {
            @Override
            public void act(Actor actor) {
                endSpentSwing(actor);
            }

            @Override
            public void drift(Actor actor) {
                // The game reports places.
            }

            /** Keeps the upward velocity current, since rules read it and hand it back when they steer along the floor. */
            @Override
            public void move(Actor actor) {
                actor.settled = true;
                actor.putQuietly(Actor.BASE, baseOf(actor));
                if (isInFlight(actor) && !Mover.isPaused(actor)) {
                    float reported = actor.getY();
                    mover.accelerate(actor);
                    if (Mover.hasComeDown(actor)) {
                        mover.land(actor);
                    }
                    if (actor.getY() != reported) {
                        teleported(actor);
                    }
                }
            }

            @Override
            public int restEnd(Actor actor) {
                return isInFlight(actor) || actor.readInt(Actor.ATTACK_ID) != 0 ? Rests.NO_REST : Rests.FOREVER;
            }
        };
    }

    private static boolean isInFlight(Actor actor) {
        return actor.getVelocityY() != 0 || actor.isAirborne() || actor.isFalling();
    }

    static float baseOf(Actor actor) {
        return actor.is(Mark.FOLLOWS_TERRAIN)
                ? FrameMoves.baseOver(actor, actor.readFloat(Actor.FLOOR))
                : actor.getBase();
    }

    @Override
    public void stepped(Actor actor) {
        // A game may report a whole gap between two swings with no tick in it.
        endSpentSwing(actor);
        FrameMoves.gather(actor);
        float dx = actor.readFloat(Actor.PENDING_X);
        float dz = actor.readFloat(Actor.PENDING_Z);
        if (dx != 0 || dz != 0) {
            actor.put(Actor.PENDING_X, 0);
            actor.put(Actor.PENDING_Z, 0);
            Mover.place(actor, actor.getX() + dx, actor.getY(), actor.getZ() + dz);
            tell(() -> host.step(actor, dx, dz));
        }
    }

    private static void endSpentSwing(Actor actor) {
        if (!actor.isStriking()) {
            actor.put(Actor.ATTACK_ID, 0);
        }
    }

    /** A host that throws must not leave a command half done. */
    private void tell(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException failure) {
            calls.fail(failure);
        }
    }
}
