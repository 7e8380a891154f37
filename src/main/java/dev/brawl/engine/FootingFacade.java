package dev.brawl.engine;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.event.Mark;
import dev.brawl.model.Model;
import dev.brawl.scenario.format.Values;
import org.jspecify.annotations.Nullable;

/** The commands that change how an entity meets the terrain. Each assigns one stored value or one mark. */
abstract class FootingFacade extends Actor {
    FootingFacade(Level level, @Nullable String id, Model origin, int serial, Values initial) {
        super(level, id, origin, serial, initial);
    }

    /** Does the work as one call into the world, unless the entity has been removed. */
    abstract void command(Runnable work);

    /** Tells a recording of the command that follows. */
    abstract void note(String command, @Nullable Object... arguments);

    @Override
    public void setHeight(int height) {
        note("setHeight", height);
        command(() -> put(HEIGHT, height));
    }

    @Override
    public void setSubjectToWall(boolean on) {
        note("setSubjectToWall", on);
        command(() -> put(SUBJECT_TO_WALL, on));
    }

    @Override
    public void setSubjectToPlatform(boolean on) {
        note("setSubjectToPlatform", on);
        command(() -> put(SUBJECT_TO_PLATFORM, on));
    }

    @Override
    public void setSubjectToObstacle(boolean on) {
        note("setSubjectToObstacle", on);
        command(() -> put(SUBJECT_TO_OBSTACLE, on));
    }

    @Override
    public void setSubjectToBasemap(boolean on) {
        note("setSubjectToBasemap", on);
        command(() -> put(SUBJECT_TO_BASEMAP, on));
    }

    @Override
    public void setNoHitHead(boolean on) {
        note("setNoHitHead", on);
        command(() -> put(NO_HIT_HEAD, on));
    }

    @Override
    public void setSubjectToHole(boolean on) {
        note("setSubjectToHole", on);
        command(() -> put(Mark.FALLS_IN_PITS, on));
    }

    @Override
    public void setSubjectToScreen(boolean on) {
        note("setSubjectToScreen", on);
        command(() -> put(Mark.ON_SCREEN, on));
    }

    @Override
    public void setSubjectToMinZ(boolean on) {
        note("setSubjectToMinZ", on);
        command(() -> put(Mark.MIN_Z, on));
    }

    @Override
    public void setSubjectToMaxZ(boolean on) {
        note("setSubjectToMaxZ", on);
        command(() -> put(Mark.MAX_Z, on));
    }

    @Override
    public void setNoAdjustBase(boolean on) {
        note("setNoAdjustBase", on);
        command(() -> put(Mark.FOLLOWS_TERRAIN, !on));
    }
}
