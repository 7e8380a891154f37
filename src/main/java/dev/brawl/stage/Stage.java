package dev.brawl.stage;

import dev.brawl.engine.Actor;
import dev.brawl.engine.Engine;
import dev.brawl.engine.Simulation;
import dev.brawl.engine.StageAccess;
import dev.brawl.world.Entity;
import dev.brawl.world.Saturating;
import java.util.List;

/** The built-in host: it animates, moves and collides the entities as OpenBOR does, tick by tick. */
public final class Stage implements Simulation {
    private final Grid grid = new Grid();
    private final Frames frames;
    private final Physics physics;
    private final Strikes strikes;

    /** The stage of this world. */
    public Stage(Engine engine) {
        StageAccess access = engine.stageAccess();
        frames = new Frames(access, grid);
        physics = new Physics(access, engine.getSettings(), grid);
        strikes = new Strikes(access, grid);
    }

    @Override
    public boolean isHosted() {
        return false;
    }

    @Override
    public void play(Entity entity, String animation, int frame) {
        frames.begin((Actor) entity);
    }

    @Override
    public void velocity(Entity entity, float x, float y, float z) {
        // Each tick reads the velocity from the entity.
    }

    @Override
    public void teleport(Entity entity, float x, float y, float z) {
        grid.update((Actor) entity);
    }

    @Override
    public void pause(Entity entity, int ticks) {
        Actor actor = (Actor) entity;
        actor.playback.dueTime = Saturating.add(actor.playback.dueTime, ticks);
        actor.motion.gravityTime = Saturating.add(actor.motion.gravityTime, ticks);
        actor.motion.moveTime = Saturating.add(actor.motion.moveTime, ticks);
    }

    @Override
    public void swapped(Actor actor) {
        grid.measure(actor);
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
    public void act(Actor actor) {
        frames.advanceIfDue(actor);
        if (actor.exists()) {
            strikes.sweep(actor);
        }
    }

    @Override
    public void drift(Actor actor) {
        Physics.drift(actor);
    }

    @Override
    public void move(Actor actor) {
        physics.move(actor);
    }
}
