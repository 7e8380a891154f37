package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} has been marked dead. */
@Getter
@RequiredArgsConstructor
public final class DeathCommitted extends DecisionEvent {
    /** Whether it was the last boss alive. */
    private final boolean lastBoss;
}
