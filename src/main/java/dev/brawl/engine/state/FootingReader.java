package dev.brawl.engine.state;

import dev.brawl.event.Mark;
import dev.brawl.world.Entity;
import org.jspecify.annotations.Nullable;

/** How an entity meets the terrain. Each getter reads one stored value or one mark. */
public abstract class FootingReader extends PropertyStore {
    protected FootingReader(Level level, Values initial) {
        super(level, initial);
    }

    @Override
    public @Nullable Entity getPlatform() {
        return level.existing(readOptional(PLATFORM));
    }

    @Override
    public int getHeight() {
        return readInt(HEIGHT);
    }

    @Override
    public boolean isSubjectToWall() {
        return readFlag(SUBJECT_TO_WALL);
    }

    @Override
    public boolean isSubjectToPlatform() {
        return readFlag(SUBJECT_TO_PLATFORM);
    }

    @Override
    public boolean isSubjectToObstacle() {
        return readFlag(SUBJECT_TO_OBSTACLE);
    }

    @Override
    public boolean isSubjectToBasemap() {
        return readFlag(SUBJECT_TO_BASEMAP);
    }

    @Override
    public boolean isNoHitHead() {
        return readFlag(NO_HIT_HEAD);
    }

    @Override
    public boolean isSubjectToHole() {
        return is(Mark.FALLS_IN_PITS);
    }

    @Override
    public boolean isSubjectToScreen() {
        return is(Mark.ON_SCREEN);
    }

    @Override
    public boolean isSubjectToMinZ() {
        return is(Mark.MIN_Z);
    }

    @Override
    public boolean isSubjectToMaxZ() {
        return is(Mark.MAX_Z);
    }

    @Override
    public boolean isNoAdjustBase() {
        return !is(Mark.FOLLOWS_TERRAIN);
    }
}
