package dev.brawl.engine;

import org.jspecify.annotations.Nullable;

/** What an entity carries and how it is coloured. */
final class Gear {
    int colorSet;

    /** The colour set that an attack has forced on it, up to that tick. */
    int forcedColorSet;

    int forcedColorUntil;

    /** Null for its own model. */
    @Nullable
    String colorModel;

    /** The number of the weapon whose model it uses; 0 while it is unarmed. */
    int weapon;

    @Nullable
    Actor heldItem;

    /** As an item: how often it has been lost. */
    int timesDropped;

    /** As an item: how many of its shots have been thrown. */
    int shotsUsed;

    @Nullable
    String carried;

    @Nullable
    PlayerSlot player;
}
