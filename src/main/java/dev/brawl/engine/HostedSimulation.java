package dev.brawl.engine;

import dev.brawl.event.Mark;
import dev.brawl.world.Entity;
import dev.brawl.world.Host;
import java.util.List;
import lombok.RequiredArgsConstructor;

/** Leaves animation, motion and boxes to a game. */
@RequiredArgsConstructor
public final class HostedSimulation implements Simulation {
    private final Engine engine;
    private final Host host;

    @Override
    public boolean isHosted() {
        return true;
    }

    @Override
    public void play(Entity entity, String animation, int frame) {
        tell(() -> host.play(entity, animation, frame));
        begin(engine.own(entity));
    }

    @Override
    public void velocity(Entity entity, float x, float y, float z) {
        if (entity.exists()) {
            tell(() -> host.velocity(entity, x, y, z));
        }
    }

    @Override
    public void teleport(Entity entity, float x, float y, float z) {
        if (entity.exists()) {
            tell(() -> host.teleport(entity, x, y, z));
        }
    }

    @Override
    public void pause(Entity entity, int ticks) {
        tell(() -> host.pause(entity, ticks));
    }

    @Override
    public void swapped(Actor actor) {
        tell(() -> host.play(actor, actor.getAnimation(), actor.getFrame()));
    }

    @Override
    public void removed(Actor actor) {
        tell(() -> host.removed(actor));
    }

    @Override
    public void restored(List<Actor> gone, List<Actor> present) {
        gone.forEach(this::removed);
        for (Actor actor : present) {
            teleport(actor, actor.getX(), actor.getY(), actor.getZ());
            engine.mover.announceVelocity(actor);
            if (!actor.playback.isOn(Playback.NOTHING)) {
                swapped(actor);
            }
        }
    }

    @Override
    public void act(Actor actor) {
        if (!engine.hits.isStriking(actor)) {
            actor.startNewSwing();
        }
    }

    @Override
    public void drift(Actor actor) {
        // The game reports places.
    }

    /** Keeps the upward velocity current, since rules read it and hand it back whenever they steer along the floor. */
    @Override
    public void move(Actor actor) {
        Motion motion = actor.motion;
        findBase(actor);
        if ((motion.velocityY != 0 || motion.isAirborne() || actor.isFalling()) && !engine.isPaused(actor)) {
            float reported = motion.y;
            engine.mover.flown(actor);
            if (motion.y != reported) {
                teleport(actor, motion.x, motion.y, motion.z);
            }
        }
    }

    static void findBase(Actor actor) {
        if (actor.is(Mark.FOLLOWS_TERRAIN)) {
            actor.motion.standOn(actor.motion.floor, actor.playback.shown);
        }
    }

    /** Makes the moves of the frame that the entity has just entered. */
    void begin(Actor actor) {
        // A game may report a whole gap between two swings with no tick in it.
        act(actor);
        Motion motion = actor.motion;
        motion.enter(actor.playback);
        float dx = motion.pendingX;
        float dz = motion.pendingZ;
        motion.pendingX = 0;
        motion.pendingZ = 0;
        if (dx != 0 || dz != 0) {
            engine.mover.place(actor, motion.x + dx, motion.y, motion.z + dz);
            tell(() -> host.step(actor, dx, dz));
        }
    }

    /** A host that throws must not leave a command half done. */
    private void tell(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException failure) {
            engine.calls.fail(failure);
        }
    }
}
