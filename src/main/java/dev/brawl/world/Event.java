package dev.brawl.world;

import org.jspecify.annotations.Nullable;

/** Something that happened. It is a fact in the world's session while its rules run, and no longer. */
public interface Event {
    /** The entity that it happened to; null only for a timer of the world. */
    @Nullable Entity getSelf();

    /** The lower-case name of {@code self}'s model; empty for a timer of the world. */
    String getModel();

    /** The tick on which it happened. */
    int getTick();

    /** Whether native rules have nothing left to decide, because one has ended the event or {@code self} is gone. */
    boolean isSettled();
}
