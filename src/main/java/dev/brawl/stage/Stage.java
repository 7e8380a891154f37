package dev.brawl.stage;

import dev.brawl.engine.combat.Hits;
import dev.brawl.engine.dispatch.Events;
import dev.brawl.engine.host.SceneAdapter;
import dev.brawl.engine.motion.Animator;
import dev.brawl.engine.motion.FrameMoves;
import dev.brawl.engine.motion.Mover;
import dev.brawl.engine.motion.Simulation;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Ground;
import dev.brawl.engine.state.Level;
import java.util.List;
import lombok.RequiredArgsConstructor;

/** The built-in scene: it animates, moves and collides the entities as OpenBOR does, tick by tick. */
@RequiredArgsConstructor
public final class Stage implements SceneAdapter {
    /** How near the edge of the screen a grab may put a player. */
    private static final int PLACING_MARGIN = 5;

    private final Level level;
    private final Grid grid = new Grid();

    @Override
    public boolean isHosted() {
        return false;
    }

    @Override
    public void played(Actor actor) {
        if (actor.isAnimating()) {
            int duration = actor.getCurrentFrame().getDuration();
            actor.schedule(Actor.FRAME_TIME, duration < 0 ? Integer.MAX_VALUE : duration);
        }
        grid.measure(actor);
    }

    @Override
    public void stepped(Actor actor) {
        FrameMoves.gather(actor);
    }

    @Override
    public void swapped(Actor actor) {
        grid.measure(actor);
    }

    @Override
    public void settle(Actor actor) {
        if (!level.ground.isOpen()) {
            Floors.settle(actor, level.ground);
            grid.update(actor);
        }
    }

    @Override
    public boolean admits(Actor actor, float x, float z, float grabDistance) {
        Ground ground = level.ground;
        if (x == actor.getX() && z == actor.getZ()) {
            return true;
        }
        return !(actor.isSubjectToScreen() && isOnScreen(actor.getX()) && !isOnScreen(x))
                && !(actor.isSubjectToHole() && ground.isOpenPit(actor, x, z))
                && (!actor.isSubjectToObstacle()
                        || ground.solids.obstacleFor(actor, x, z, grabDistance) == null
                        || ground.isNearObstacle(actor, actor.getX(), actor.getZ()))
                && ground.hasRoomFor(actor, x, z);
    }

    private boolean isOnScreen(float x) {
        return x >= level.cameraX + PLACING_MARGIN && x <= level.cameraX + level.settings.getWidth() - PLACING_MARGIN;
    }

    @Override
    public boolean encloses(Actor actor) {
        return !level.ground.isOpen() && level.ground.isSolidFor(actor, actor.getX(), actor.getY(), actor.getZ());
    }

    @Override
    public void launched(Actor actor) {
        // Each tick reads the velocity from the entity.
    }

    @Override
    public void teleported(Actor actor) {
        grid.update(actor);
    }

    @Override
    public void paused(Actor actor, int ticks) {
        actor.increase(Actor.FRAME_TIME, ticks);
        actor.increase(Actor.GRAVITY_TIME, ticks);
        actor.increase(Actor.MOVE_TIME, ticks);
    }

    @Override
    public void removed(Actor actor) {
        grid.remove(actor);
    }

    @Override
    public void restored(List<Actor> gone, List<Actor> present) {
        grid.clear();
        present.forEach(grid::update);
    }

    @Override
    public Simulation simulation(Events events, Animator animator, Mover mover, Hits hits) {
        Strikes strikes = new Strikes(hits, grid, level.places, new Neighbours(level.population));
        return new StageSimulation(level, animator, new Physics(level, events, mover, grid), strikes);
    }
}
