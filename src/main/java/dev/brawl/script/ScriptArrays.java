package dev.brawl.script;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * OpenBOR's arrays. Each has numbered items, named items, and a place among the named ones. It is a plain list of
 * those three and of the names in order, so that snapshots and saves keep it.
 */
public final class ScriptArrays {
    private static final int MAX_ITEMS = 1_000_000;
    private static final int NAMED = 1;
    private static final int PLACE = 2;
    private static final int NAMES = 3;

    private ScriptArrays() {}

    public static Object newArray(long size) {
        Object array = new ArrayList<Object>(List.of(new ArrayList<>(), new LinkedHashMap<>(), 0));
        grow(items(array), size);
        return array;
    }

    public static boolean isArray(@Nullable Object value) {
        return value instanceof List<?> parts && parts.size() > PLACE && parts.get(NAMED) instanceof Map;
    }

    /** The number of its named items or, if it has none, of the others. */
    public static int sizeOf(@Nullable Object array) {
        return named(array).isEmpty() ? items(array).size() : named(array).size();
    }

    public static @Nullable Object item(@Nullable Object array, @Nullable Object key) {
        if (key instanceof String name) {
            return named(array).get(name);
        }
        long index = index(key);
        return index >= 0 && index < items(array).size() ? items(array).get((int) index) : null;
    }

    /** Grows it if need be. */
    public static void setItem(@Nullable Object array, @Nullable Object key, @Nullable Object value) {
        if (key instanceof String name) {
            if (!named(array).containsKey(name)) {
                names(array).add(name);
            }
            named(array).put(name, value);
            requireRoom(named(array).size());
        } else if (index(key) >= 0) {
            grow(items(array), index(key) + 1);
            items(array).set((int) index(key), value);
        }
    }

    /** Moves the later items up. */
    public static void addItem(@Nullable Object array, @Nullable Object key, @Nullable Object value) {
        if (key instanceof String) {
            setItem(array, key, value);
        } else {
            requireRoom(items(array).size() + 1L);
            items(array).add(Math.toIntExact(index(key)), value);
        }
    }

    public static void removeItem(@Nullable Object array, @Nullable Object key) {
        if (key instanceof String name) {
            // A loop most often removes the item that it is at.
            if (name.equals(currentKey(array))) {
                names(array).remove(place(array));
            } else if (named(array).containsKey(name)) {
                names(array).remove(name);
            }
            named(array).remove(name);
        } else {
            items(array).remove(Math.toIntExact(index(key)));
        }
    }

    /** Goes to the first named item, and tells whether there is one. */
    public static boolean rewind(@Nullable Object array) {
        parts(array).set(PLACE, 0);
        return !named(array).isEmpty();
    }

    /** Goes so many named items on, unless there is none there, and tells whether it did. */
    public static boolean advance(@Nullable Object array, int steps) {
        int next = place(array) + steps;
        boolean exists = next >= 0 && next < named(array).size();
        parts(array).set(PLACE, exists ? next : place(array));
        return exists;
    }

    /** The position of the current named item, from 0. */
    public static int place(@Nullable Object array) {
        return Dynamic.whole(parts(array).get(PLACE));
    }

    public static @Nullable String currentKey(@Nullable Object array) {
        return place(array) < named(array).size() ? names(array).get(place(array)) : null;
    }

    public static @Nullable Object currentItem(@Nullable Object array) {
        return named(array).get(currentKey(array));
    }

    private static long index(@Nullable Object key) {
        if (!Dynamic.isNumber(key)) {
            throw new IllegalArgumentException("an array's key must be a text or a number, not " + Dynamic.spell(key));
        }
        return Dynamic.whole(key);
    }

    private static void grow(List<@Nullable Object> items, long size) {
        requireRoom(size);
        items.addAll(Collections.nCopies((int) Math.max(0, size - items.size()), null));
    }

    private static void requireRoom(long size) {
        if (size > MAX_ITEMS) {
            throw new IllegalArgumentException("an array may have at most 1,000,000 items");
        }
    }

    @SuppressWarnings("unchecked") // Its own lists hold values of any type.
    private static List<Object> parts(@Nullable Object array) {
        if (array != null && isArray(array)) {
            return (List<Object>) array;
        }
        throw new IllegalArgumentException(Dynamic.spell(array) + " is not an array");
    }

    @SuppressWarnings("unchecked") // As above.
    private static List<@Nullable Object> items(@Nullable Object array) {
        return (List<@Nullable Object>) parts(array).get(0);
    }

    @SuppressWarnings("unchecked") // As above.
    private static Map<String, @Nullable Object> named(@Nullable Object array) {
        return (Map<String, @Nullable Object>) parts(array).get(NAMED);
    }

    /** The list is made when it is first needed. */
    @SuppressWarnings("unchecked") // As above.
    private static List<String> names(@Nullable Object array) {
        if (parts(array).size() == NAMES) {
            parts(array).add(new ArrayList<>(named(array).keySet()));
        }
        return (List<String>) parts(array).get(NAMES);
    }
}
