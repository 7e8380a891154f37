package dev.brawl.event.decision;

import dev.brawl.event.Action;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** What {@code self} was waiting for has come. */
@Getter
@RequiredArgsConstructor
public final class ActionDue extends DecisionEvent {
    /** What it was waiting for. */
    private final Action action;

    /** Has it wait for this next, and ends the event. */
    public void continueWith(Action next) {
        settle();
        getBody().startAction(next);
    }

    /** Has it wait on, and ends the event. */
    public void keepWaiting() {
        settle();
    }
}
