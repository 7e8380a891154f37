package dev.brawl.event;

import dev.brawl.world.Pit;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** On each tick: {@code self} is subject to pits, and is at the mouth of one or below it. */
@Getter
@RequiredArgsConstructor
public final class InPit extends OnDemandEvent {
    /** The pit. */
    private final Pit pit;
}
