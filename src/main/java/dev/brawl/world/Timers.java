package dev.brawl.world;

/** Named alarms of an entity or of the world. Each raises one {@code TimerFired}. */
public interface Timers {
    /**
     * Fires that many ticks from now, even in a freeze, and replaces a pending timer of this name. Timers go off as a
     * tick begins, in the order in which they were set; one set for a tick that has begun goes off on the next.
     */
    void after(int ticks, String name);

    /** Drops the pending timer of this name, if there is one. */
    void cancelTimer(String name);

    /** Whether a timer of this name is pending. */
    @Reads(Aspect.TIME)
    boolean hasTimer(String name);
}
