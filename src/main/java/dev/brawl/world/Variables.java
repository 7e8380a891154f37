package dev.brawl.world;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Named values that packs keep on an entity or on the world. Names are case-sensitive. */
public interface Variables {
    /** Stores a number, text, boolean, constant or entity. Null is the same as {@link #unset}. */
    void set(String name, @Nullable Object value);

    /** As {@link #set}, but a decimal with no fraction stays a decimal, as it must for a script's division. */
    void setExactly(String name, @Nullable Object value);

    /** The value as it is stored; null if it is unset. */
    @Reads(Aspect.VARIABLES)
    @Nullable Object value(String name);

    /** Adds to a number, which counts as 0 while unset. Whole sums stop at the limits of a long. */
    void add(String name, double amount);

    /** The same, with every digit of a long. */
    void add(String name, long amount);

    /** Forgets a variable. */
    default void unset(String name) {
        set(name, null);
    }

    /** Whether the variable is set, to any value. */
    @Reads(Aspect.VARIABLES)
    boolean has(String name);

    /** Whether the variable is set to anything but false or 0. */
    @Reads(Aspect.VARIABLES)
    default boolean flag(String name) {
        return switch (has(name) ? text(name) : "false") {
            case "false", "0", "0.0", "-0.0" -> false;
            default -> true;
        };
    }

    /** The value as a whole number: 0 if unset, 1 for true. It throws if that does not fit in an int. */
    @Reads(Aspect.VARIABLES)
    int number(String name);

    /** The same, or the fallback if unset: a setting with a default. */
    @Reads(Aspect.VARIABLES)
    default int number(String name, int fallback) {
        return has(name) ? number(name) : fallback;
    }

    /** As {@link #number(String)}, for a value that may be as large as a long. */
    @Reads(Aspect.VARIABLES)
    long longNumber(String name);

    /** The value with its fraction: 0 if unset. */
    @Reads(Aspect.VARIABLES)
    double decimal(String name);

    /** The value as text: empty if unset. */
    @Reads(Aspect.VARIABLES)
    String text(String name);

    /** The same, or the fallback if unset. */
    @Reads(Aspect.VARIABLES)
    default String text(String name, String fallback) {
        return has(name) ? text(name) : fallback;
    }

    /** The entity that the variable holds, or whose id it holds: null if unset or removed. */
    @Reads({Aspect.VARIABLES, Aspect.POPULATION})
    @Nullable Entity entity(String name);

    /** A copy of all variables, in the order in which they were first set. */
    @Reads(Aspect.VARIABLES)
    Map<String, Object> getVars();
}
