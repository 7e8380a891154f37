package dev.brawl.event;

import dev.brawl.world.Entity;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** A bound entity is about to take its place at its target. This comes to the target, and then to the bound one. */
@Getter
@RequiredArgsConstructor
public final class BindingUpdated extends OnDemandEvent {
    /** The other of the two. */
    private final Entity other;

    /** Whether {@code self} is the bound one. */
    private final boolean bound;
}
