package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} has just taken hold of another. */
@Getter
@RequiredArgsConstructor
public final class GrabMade extends DecisionEvent {
    /** The one that it holds. */
    private final Body held;
}
