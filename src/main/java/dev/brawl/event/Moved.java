package dev.brawl.event;

import dev.brawl.model.Axis;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/**
 * The built-in stage has moved {@code self} along one axis on this tick. Along the floor, this leaves out what moves
 * through everything, such as a shot.
 */
@Getter
@RequiredArgsConstructor
public final class Moved extends OnDemandEvent {
    /** The direction. */
    private final Axis axis;
}
