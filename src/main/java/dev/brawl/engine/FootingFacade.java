package dev.brawl.engine;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.event.Mark;
import dev.brawl.model.Model;

/** The commands that change how an entity meets the terrain. Each assigns one stored value or one mark. */
abstract class FootingFacade extends Actor {
    FootingFacade(Level level, String id, Model origin, int serial, Values initial) {
        super(level, id, origin, serial, initial);
    }

    /** Does the work as one call into the world, unless the entity has been removed. */
    abstract void command(Runnable work);

    @Override
    public void setHeight(int height) {
        command(() -> put(HEIGHT, height));
    }

    @Override
    public void setSubjectToWall(boolean on) {
        command(() -> put(SUBJECT_TO_WALL, on));
    }

    @Override
    public void setSubjectToPlatform(boolean on) {
        command(() -> put(SUBJECT_TO_PLATFORM, on));
    }

    @Override
    public void setSubjectToObstacle(boolean on) {
        command(() -> put(SUBJECT_TO_OBSTACLE, on));
    }

    @Override
    public void setSubjectToBasemap(boolean on) {
        command(() -> put(SUBJECT_TO_BASEMAP, on));
    }

    @Override
    public void setNoHitHead(boolean on) {
        command(() -> put(NO_HIT_HEAD, on));
    }

    @Override
    public void setSubjectToHole(boolean on) {
        command(() -> put(Mark.FALLS_IN_PITS, on));
    }

    @Override
    public void setSubjectToScreen(boolean on) {
        command(() -> put(Mark.ON_SCREEN, on));
    }

    @Override
    public void setSubjectToMinZ(boolean on) {
        command(() -> put(Mark.MIN_Z, on));
    }

    @Override
    public void setSubjectToMaxZ(boolean on) {
        command(() -> put(Mark.MAX_Z, on));
    }

    @Override
    public void setNoAdjustBase(boolean on) {
        command(() -> put(Mark.FOLLOWS_TERRAIN, !on));
    }
}
