package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Attack;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** A smart bomb has gone off, and {@code self} is one of the other entities that have health. */
@Getter
@RequiredArgsConstructor
public final class SmartBombReached extends DecisionEvent {
    /** Who set it off. */
    private final Body user;

    /** What it does. */
    private final Attack attack;

    /** Whether the user counts {@code self} as hostile. */
    private final boolean hostile;
}
