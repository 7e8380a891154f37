package dev.brawl.event;

/** A question that the engine puts to the native rules. Packs meet these when they replace such a rule. */
public abstract class DecisionEvent extends EntityEvent {

    /** Ends the event, so that no later native rule runs for it. */
    public void settle() {
        markSettled();
    }
}
