package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
import lombok.Getter;

/** The state of one hit that its two {@link HitAttempted} events share. */
@Getter
@SuppressWarnings("SameNameButDifferent") // The classes of both events have the name of their hook.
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

    /** The event for the target. */
    public HitIncoming incoming(Entity attacker) {
        // Packs tell the hooks apart by the names of their classes, and both sides of a hit are one hook.
        final class HitAttempted extends HitIncoming {
            HitAttempted() {
                super(attacker, Attempt.this);
            }
        }
        return new HitAttempted();
    }

    /** The event for the attacker. Its class has the hook's name too. */
    public HitOutgoing outgoing(Entity target) {
        final class HitAttempted extends HitOutgoing {
            HitAttempted() {
                super(target, Attempt.this);
            }
        }
        return new HitAttempted();
    }
}
