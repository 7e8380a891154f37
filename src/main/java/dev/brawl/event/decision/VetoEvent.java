package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import lombok.Getter;

/** A question whose answer is yes unless a rule rejects. */
@Getter
public abstract class VetoEvent extends DecisionEvent {
    /** The answer. */
    private boolean rejected;

    /** Answers no, and ends the event. */
    public void reject() {
        rejected = true;
        settle();
    }
}
