package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** The item {@code self} has been picked up, and has seen {@code HitLanded}. */
@Getter
@RequiredArgsConstructor
public final class ItemCollected extends DecisionEvent {
    /** Who picked it up. */
    private final Body collector;

    /** Has the collector keep it, out of sight, and ends the event. */
    public void keep() {
        settle();
        getBody().park();
        collector.hold(getBody());
    }
}
