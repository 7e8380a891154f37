package dev.brawl.engine.host;

import dev.brawl.engine.dispatch.Calls;
import dev.brawl.engine.motion.Animator;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.motion.Scene;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.event.Mark;
import dev.brawl.model.Axis;
import dev.brawl.model.Barrier;
import dev.brawl.world.Entity;
import dev.brawl.world.HostReports;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Checks what a game reports, and passes it on. */
@RequiredArgsConstructor
public final class GameReports implements HostReports {
    private final Level level;
    private final Calls calls;
    private final Scene scene;
    private final Animator animator;
    private final Mover mover;

    @Override
    public void place(Entity entity, double x, double y, double z) {
        place(entity, x, y, z, entity.readFloat(Actor.FLOOR));
    }

    @Override
    public void place(Entity entity, double x, double y, double z, double floor) {
        calls.note(null, "place", entity, x, y, z, floor);
        report(entity, actor -> {
            float ground = Mover.finite(floor);
            Mover.place(actor, x, y, z);
            if (ground != actor.readFloat(Actor.FLOOR)) {
                actor.put(Actor.FLOOR, ground);
            }
            actor.put(Actor.BASE, GameAdapter.baseOf(actor));
        });
    }

    @Override
    public void moving(Entity entity, double x, double y, double z) {
        calls.note(null, "moving", entity, x, y, z);
        report(
                entity,
                actor -> Mover.recordVelocity(actor, x / Mover.floorScale(actor), y, z / Mover.floorScale(actor)));
    }

    @Override
    public void frameEntered(Entity entity, int frame) {
        calls.note(null, "frameEntered", entity, frame);
        report(entity, actor -> {
            if (frame < 0 || frame >= actor.getCurrent().getFrameCount()) {
                throw new IllegalArgumentException(
                        "animation \"" + actor.getAnimation() + "\" of " + actor + " has no frame " + frame);
            }
            if (actor.readFlag(Actor.POSED)) {
                // The game's own clock has run on, so it is told the pose again.
                scene.swapped(actor);
                return;
            }
            actor.show(frame);
            animator.entered(actor);
        });
    }

    @Override
    public void animationFinished(Entity entity) {
        calls.note(null, "animationFinished", entity);
        report(entity, animator::finish);
    }

    @Override
    public void landed(Entity entity, double speed) {
        calls.note(null, "landed", entity, speed);
        report(entity, actor -> {
            actor.put(Actor.VELOCITY_Y, -Math.abs(Mover.finite(speed)));
            mover.land(actor);
        });
    }

    @Override
    public void obstructed(Entity entity, Barrier barrier, Axis axis, @Nullable Entity other) {
        calls.note(null, "obstructed", entity, barrier, axis, other);
        Actor actor = level.own(entity);
        Actor solid = level.existing(other);
        calls.run(actor, () -> {
            if (barrier == Barrier.WALL || barrier == Barrier.PLATFORM) {
                actor.put(Mark.AT_WALL, true);
            }
            mover.obstruct(actor, barrier, axis, solid, null);
        });
    }

    @Override
    public void camera(double x, double y) {
        calls.note(null, "camera", x, y);
        calls.run(() -> level.moveCamera(Mover.finite(x), Mover.finite(y)));
    }

    private void report(Entity entity, Consumer<Actor> news) {
        if (!scene.isHosted()) {
            throw new IllegalStateException(
                    "this world moves and animates its own entities; only a hosted world takes reports");
        }
        Actor actor = level.own(entity);
        calls.run(actor, () -> news.accept(actor));
    }
}
