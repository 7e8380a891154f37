package dev.brawl.event;

import dev.brawl.world.Entity;

/** An entity as native rules see it. */
public interface Body extends Entity {
    /** The current tick of its world. */
    int now();

    /** Notes that a rule has changed a value of one of its events which other rules read. */
    void decided();
}
