package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** The item {@code self} has been picked up. */
@Getter
@RequiredArgsConstructor
public final class ItemCollected extends DecisionEvent {
    /** Who picked it up. */
    private final Body collector;

    /** Whether that is a player, or one that the item's {@code itembox} has touched. */
    private final boolean inFull;

    /** Whether the collector holds a weapon with {@code typeshot}. */
    private final boolean reloadable;

    /** Has the collector keep it, out of sight, and ends the event. */
    public void keep() {
        settle();
        collector.hold(getBody());
    }
}
