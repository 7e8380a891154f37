package dev.brawl.drools.bridge;

import org.jspecify.annotations.Nullable;

/** Tells a session of the setters that its rules call. The compiler inserts the calls of {@link #changed}. */
public final class FactUpdates {
    /** A setter cannot reach the session of its fact, so the rule that is firing leaves its owner with the thread. */
    private static final ThreadLocal<@Nullable SessionOwner> OWNER = new ThreadLocal<>();

    private FactUpdates() {}

    /** Tells this owner of the setters that are called from now on. Returns the one that was told before. */
    public static @Nullable SessionOwner follow(@Nullable SessionOwner owner) {
        SessionOwner outer = OWNER.get();
        OWNER.set(owner);
        return outer;
    }

    /** A setter of this object is being called. Returns the object. */
    public static <T> @Nullable T changed(@Nullable T object, String property) {
        SessionOwner owner = OWNER.get();
        if (owner != null && object != null) {
            owner.setterCalled(object, property);
        }
        return object;
    }
}
