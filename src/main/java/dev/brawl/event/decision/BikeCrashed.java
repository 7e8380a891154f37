package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Attack;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** A hit has ended the ride of the biker {@code self}. */
@Getter
@RequiredArgsConstructor
public final class BikeCrashed extends DecisionEvent {
    /** The source of the damage. */
    private final Body attacker;

    /** What did it. */
    private final Attack attack;
}
