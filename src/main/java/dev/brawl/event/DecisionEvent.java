package dev.brawl.event;

/** A question that the engine puts to the native rules. Packs meet these when they replace such a rule. */
public abstract class DecisionEvent extends EntityEvent {
    /** For an event about this entity. */
    protected DecisionEvent(Body body) {
        super(body);
    }

    /** Has the last word: no later native rule runs for this event. */
    public void settle() {
        markSettled();
    }
}
