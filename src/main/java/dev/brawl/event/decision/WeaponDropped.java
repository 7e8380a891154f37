package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** The weapon or mount {@code self} has left its holder, and is still out of sight. */
@Getter
@RequiredArgsConstructor
public final class WeaponDropped extends DecisionEvent {
    /** Who had it. */
    private final Body holder;

    /** Whether it was ridden. */
    private final boolean mount;

    /** Whether any shots of its {@code shootnum} are left. */
    private final boolean loaded;

    /** Whether it has {@code typeshot}. */
    private final boolean limitedUse;

    /** How many more times it can be lost; below 0, without end. */
    private final int usesLeft;

    /** Leaves it out of sight for good, and ends the event. */
    public void keepAway() {
        settle();
    }
}
