package dev.brawl.engine;

import dev.brawl.model.Model;
import org.jspecify.annotations.Nullable;

/** What an entity carries and how it is coloured. */
final class Gear {
    int colorSet;

    /** Null for its own model. */
    @Nullable
    String colorModel;

    /** The model whose animations it uses while it is armed. */
    @Nullable
    Model weaponModel;

    @Nullable
    Actor heldItem;

    /** As an item: how often it has been lost. */
    int timesDropped;

    @Nullable
    String carried;

    @Nullable
    PlayerSlot player;
}
