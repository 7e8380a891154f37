package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Attack;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} has blocked a hit, and the attacker has seen {@code HitLanded}. */
@Getter
@RequiredArgsConstructor
public final class GuardStruck extends DecisionEvent {
    /** What it blocked. */
    private final Attack attack;
}
