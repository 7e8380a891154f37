package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import lombok.Getter;

/** A question whose answer is yes unless a rule rejects. */
@Getter
public abstract class VetoEvent extends DecisionEvent {
    /** The answer. */
    private boolean rejected;

    VetoEvent(Body self) {
        super(self);
    }

    /** Answers no, and ends the event. */
    public void reject() {
        rejected = true;
        settle();
    }
}
