package dev.brawl.event;

/** {@code self} is new, with its first frame, links and variables in place. OpenBOR's onspawn. */
public final class Spawned extends HookEvent {
    /** Raised by the engine only. */
    public Spawned(Body self) {
        super(self);
    }
}
