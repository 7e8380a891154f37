package dev.brawl.engine;

import dev.brawl.world.Binding;
import org.jspecify.annotations.Nullable;

/**
 * Whom an entity is tied to. A removal clears parents, owners and grabs at once. The other links are left to go stale,
 * and are read through {@link #living}, so that a removal costs the same however many bystanders there are.
 */
final class Links {
    @Nullable
    Actor parent;

    @Nullable
    Actor owner;

    @Nullable
    Actor holder;

    @Nullable
    Actor held;

    @Nullable
    Actor subEntity;

    @Nullable
    Actor opponent;

    @Nullable
    Actor boundTo;

    @Nullable
    Binding binding;

    /** The other ends of parent and owner links; null until there is one. */
    @Nullable
    transient Roster children;

    @Nullable
    transient Roster owned;

    static @Nullable Actor living(@Nullable Actor actor) {
        return actor != null && actor.exists() ? actor : null;
    }
}
