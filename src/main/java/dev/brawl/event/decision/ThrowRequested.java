package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} is to be thrown by its holder. */
@Getter
@RequiredArgsConstructor
public final class ThrowRequested extends DecisionEvent {
    /** The one that holds it. */
    private final Body thrower;
}
