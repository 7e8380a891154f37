package dev.brawl.engine.state;

import dev.brawl.world.Entity;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import lombok.AllArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The values of one entity's variables, or of the world's. Numbers are read as Integer or Double. */
public final class VariableStore {
    /** A whole number that changes in place. A new Integer for each hit would keep the collector busy. */
    @AllArgsConstructor
    private static final class Tally {
        private int count;
    }

    private @Nullable Map<String, Object> values;

    /** A stored value as its user sees it. */
    private static @Nullable Object unwrap(@Nullable Object stored) {
        return stored instanceof Tally tally ? Integer.valueOf(tally.count) : stored;
    }

    @Nullable Object get(String name) {
        return values == null ? null : unwrap(values.get(name));
    }

    /** Stores the value, or with null forgets the name. Returns whether that changed anything. */
    public boolean put(String name, @Nullable Object value) {
        Objects.requireNonNull(name, "a variable needs a name");
        if (value == null) {
            return values != null && values.remove(name) != null;
        }
        if (values == null) {
            values = new LinkedHashMap<>(4);
        }
        Object plain = plain(value);
        return !plain.equals(unwrap(values.put(name, plain)));
    }

    /** Returns whether that changed anything. */
    public boolean add(String name, double amount) {
        Object stored = values == null ? null : values.get(name);
        if (stored instanceof Tally tally && amount == Math.rint(amount)) {
            tally.count = (int) (tally.count + amount);
            return amount != 0;
        }
        boolean changed = put(name, decimal(name) + amount);
        if (values != null && values.get(name) instanceof Integer whole) {
            values.put(name, new Tally(whole));
        }
        return changed;
    }

    double decimal(String name) {
        Object value = get(name);
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        return Boolean.TRUE.equals(value) ? 1 : 0;
    }

    public Map<String, Object> copy() {
        if (values == null) {
            return Map.of();
        }
        Map<String, Object> copy = new LinkedHashMap<>(values);
        copy.replaceAll((name, stored) -> Objects.requireNonNull(unwrap(stored)));
        return Collections.unmodifiableMap(copy);
    }

    /** Replaces all variables with these, in their order. */
    public void restore(Map<String, Object> saved) {
        values = saved.isEmpty() ? null : new LinkedHashMap<>(saved);
    }

    /** Lets go of removed entities, so that a line of heirs does not keep all its ancestors in memory. */
    public void forgetRemoved() {
        if (values != null) {
            values.values().removeIf(value -> value instanceof Entity entity && !entity.exists());
        }
    }

    private static Object plain(Object value) {
        if (value instanceof Integer || !(value instanceof Number number)) {
            return value;
        }
        double decimal = number.doubleValue();
        if (decimal == Math.rint(decimal)) {
            return (int) decimal;
        }
        return value instanceof Float ? Double.valueOf(value.toString()) : Double.valueOf(decimal);
    }
}
