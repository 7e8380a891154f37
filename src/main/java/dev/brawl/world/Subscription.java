package dev.brawl.world;

/** A listener's registration. */
@FunctionalInterface
public interface Subscription {
    /** Stops the calls to the listener. */
    void cancel();
}
