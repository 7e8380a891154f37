package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** The weapon or mount {@code self} is back on the stage, where its holder lost it. */
@Getter
@RequiredArgsConstructor
public final class WeaponDropped extends DecisionEvent {
    /** Whether it was ridden. */
    private final boolean mount;

    /** How many more times it can be lost. */
    private final int usesLeft;
}
