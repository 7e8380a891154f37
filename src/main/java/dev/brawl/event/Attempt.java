package dev.brawl.event;

import dev.brawl.model.Attack;
import lombok.Getter;

/** The state of one hit that its two {@link HitAttempted} events share. */
@Getter
public final class Attempt {
    private final int attackId;
    private Attack attack;
    private boolean cancelled;
    private boolean absorbed;

    /** Made by the engine only. */
    public Attempt(Attack attack, int attackId) {
        this.attack = attack;
        this.attackId = attackId;
    }

    void change(Attack changed) {
        attack = changed;
    }

    void cancel(boolean useUpSwing) {
        cancelled = true;
        absorbed |= useUpSwing;
    }
}
