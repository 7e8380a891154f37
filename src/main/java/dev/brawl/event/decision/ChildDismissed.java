package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import dev.brawl.model.AttackType;
import dev.brawl.model.Trigger;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** The parent of {@code self} has been removed, or has unsummoned it. */
@Getter
@RequiredArgsConstructor
public final class ChildDismissed extends DecisionEvent {
    /** The route by which it is removed, if it is. */
    private final Trigger trigger;

    /** The type of the damage that it takes, if it does. */
    private final AttackType attackType;
}
