package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Smartbomb;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** The host has asked for {@code self} to use its model's smart bomb. */
@Getter
@RequiredArgsConstructor
public final class SmartBombUsed extends DecisionEvent {
    /** The smart bomb. */
    private final Smartbomb bomb;
}
