package dev.brawl.engine;

import dev.brawl.event.Mark;
import dev.brawl.model.Animation;
import dev.brawl.model.AttackBox;
import dev.brawl.model.Frame;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.HostQueries;
import dev.brawl.world.HostReports;
import java.util.List;
import java.util.function.Consumer;

/** What a host asks, and what it reports, checked and passed on. */
interface WorldReports extends HostReports, HostQueries {
    Engine engine();

    @Override
    default Animation animationOf(Entity entity) {
        return engine().own(entity).getCurrent();
    }

    @Override
    default Frame frameOf(Entity entity) {
        return engine().own(entity).getCurrentFrame();
    }

    @Override
    default List<AttackBox> liveAttacksOf(Entity entity) {
        Actor actor = engine().own(entity);
        return actor.exists() && engine().hits.isStriking(actor)
                ? actor.getCurrentFrame().getAttackBoxes()
                : List.of();
    }

    @Override
    default float gravityOn(Entity entity) {
        return engine().mover.gravityOn(engine().own(entity));
    }

    @Override
    default boolean isPaused(Entity entity) {
        Actor actor = engine().own(entity);
        return actor.motion.pausedUntil > actor.now() || engine().isHeldStill(actor);
    }

    @Override
    default void place(Entity entity, double x, double y, double z) {
        place(entity, x, y, z, engine().own(entity).motion.floor);
    }

    @Override
    default void place(Entity entity, double x, double y, double z, double floor) {
        report(entity, actor -> {
            float ground = Mover.finite(floor);
            engine().mover.place(actor, x, y, z);
            actor.motion.floor = ground;
            HostedSimulation.findBase(actor);
        });
    }

    @Override
    default void moving(Entity entity, double x, double y, double z) {
        report(entity, actor -> {
            int scale = actor.is(Mark.DOUBLE_SPEED) ? 2 : 1;
            float newX = Mover.finite(x / scale);
            float newY = Mover.finite(y);
            actor.motion.velocityZ = Mover.finite(z / scale);
            actor.motion.velocityX = newX;
            actor.motion.velocityY = newY;
            actor.changed(Aspect.VELOCITY);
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
            ((HostedSimulation) engine().simulation()).begin(actor);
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
