package dev.brawl.model;

import lombok.Value;

/** When and where {@code spawnframe} or {@code summonframe} creates its child. */
@Value(staticConstructor = "of")
public class FrameSpawn {
    /** What the position is measured from: modes 0, 1 and any other. */
    public enum Origin {
        SPAWNER,
        SCREEN,
        LEVEL
    }

    int frame;
    Xyz position;
    Origin origin;
}
