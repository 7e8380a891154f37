package dev.brawl.engine;

import dev.brawl.event.Mark;
import dev.brawl.world.Entity;
import dev.brawl.world.Host;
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
    }

    @Override
    public void velocity(Entity entity, float x, float y, float z) {
        tell(() -> host.velocity(entity, x, y, z));
    }

    @Override
    public void teleport(Entity entity, float x, float y, float z) {
        tell(() -> host.teleport(entity, x, y, z));
    }

    @Override
    public void pause(Entity entity, int ticks) {
        tell(() -> host.pause(entity, ticks));
    }

    @Override
    public void swapped(Actor actor) {
        play(actor, actor.getAnimation(), actor.getFrame());
    }

    @Override
    public void removed(Actor actor) {
        // The game hears of it through RemovalStarted.
    }

    @Override
    public void act(Actor actor) {
        // The game reports frames and contacts.
    }

    @Override
    public void drift(Actor actor) {
        // The game reports places.
    }

    @Override
    public void move(Actor actor) {
        if (actor.is(Mark.FOLLOWS_TERRAIN)) {
            actor.motion.base = actor.motion.floor;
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
