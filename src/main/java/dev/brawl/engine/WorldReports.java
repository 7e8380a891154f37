package dev.brawl.engine;

import dev.brawl.event.Mark;
import dev.brawl.world.Entity;
import dev.brawl.world.HostReports;
import java.util.function.Consumer;

/** What a host reports, checked and passed on. */
interface WorldReports extends HostReports {
    Engine engine();

    @Override
    default void place(Entity entity, double x, double y, double z) {
        place(entity, x, y, z, engine().own(entity).motion.floor);
    }

    @Override
    default void place(Entity entity, double x, double y, double z, double floor) {
        report(entity, actor -> {
            engine().mover.place(actor, x, y, z);
            actor.motion.floor = Mover.finite(floor);
            engine().simulation().move(actor);
        });
    }

    @Override
    default void frameEntered(Entity entity, int frame) {
        report(entity, actor -> {
            if (frame < 0 || frame >= actor.getCurrent().getFrameCount()) {
                throw new IllegalArgumentException(
                        "animation \"" + actor.getAnimation() + "\" of " + actor + " has no frame " + frame);
            }
            actor.playback.show(frame);
            engine().animator.entered(actor);
        });
    }

    @Override
    default void animationFinished(Entity entity) {
        report(entity, engine().animator::finish);
    }

    @Override
    default void landed(Entity entity) {
        landed(entity, entity.getVelocityY());
    }

    @Override
    default void landed(Entity entity, double speed) {
        report(entity, actor -> {
            actor.motion.velocityY = -Math.abs(Mover.finite(speed));
            engine().mover.land(actor);
        });
    }

    @Override
    default void hitWall(Entity entity) {
        Actor actor = engine().own(entity);
        actor.command(() -> actor.mark(Mark.AT_WALL));
    }

    @Override
    default void camera(double x, double y) {
        engine().calls.run(() -> {
            engine().level.cameraX = Mover.finite(x);
            engine().level.cameraY = Mover.finite(y);
        });
    }

    private void report(Entity entity, Consumer<Actor> news) {
        if (!engine().simulation().isHosted()) {
            throw new IllegalStateException(
                    "this world moves and animates its own entities; only a hosted world takes reports");
        }
        Actor actor = engine().own(entity);
        actor.command(() -> news.accept(actor));
    }
}
