package dev.brawl.event;

import dev.brawl.model.Axis;
import dev.brawl.model.Barrier;
import dev.brawl.world.Entity;
import dev.brawl.world.Wall;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/**
 * Something has stopped a move of {@code self} along one axis. Only a ceiling takes its velocity, so along the floor
 * this comes on each tick that it pushes on.
 */
@Getter
@RequiredArgsConstructor
public final class Obstructed extends OnDemandEvent {
    /** What kind of thing is in the way. */
    private final Barrier barrier;

    /** The part of the move that was stopped. */
    private final Axis axis;

    /** The platform, the obstacle or the owner of the push box, if that is what it is. */
    private final @Nullable Entity other;

    /** The wall, if that is what it is, and no host reported it. */
    private final @Nullable Wall wall;
}
