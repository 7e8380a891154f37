package dev.brawl.engine.state;

import dev.brawl.world.Entity;
import dev.brawl.world.Saturating;
import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import lombok.AllArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The values of one entity's variables, or of the world's. Numbers are read as Integer, Long or Double. */
public final class VariableStore {
    /** A whole number that changes in place. A new Integer for each hit would keep the collector busy. */
    @AllArgsConstructor
    private static final class Tally {
        private long count;
    }

    private @Nullable Map<String, Object> values;

    /** A stored value as its user sees it. */
    private static @Nullable Object unwrap(@Nullable Object stored) {
        return stored instanceof Tally tally ? narrowest(tally.count) : stored;
    }

    @Nullable Object get(String name) {
        return values == null ? null : unwrap(values.get(name));
    }

    /** Stores the value, or with null forgets the name. Returns whether that changed anything. */
    public boolean put(String name, @Nullable Object value, boolean exactly) {
        Objects.requireNonNull(name, "a variable needs a name");
        if (value == null) {
            return values != null && values.remove(name) != null;
        }
        if (values == null) {
            values = new LinkedHashMap<>(4);
        }
        Object plain = exactly && (value instanceof Double || value instanceof Float)
                ? (Object) ((Number) value).doubleValue()
                : plain(value);
        return !plain.equals(unwrap(values.put(name, plain)));
    }

    /** Returns whether that changed anything. */
    public boolean add(String name, double amount) {
        return isLong(amount) ? add(name, (long) amount) : put(name, decimal(name) + amount, false);
    }

    /** The same, exactly. A whole sum stops at the limits of a long. */
    public boolean add(String name, long amount) {
        Object stored = values == null ? null : values.get(name);
        if (stored instanceof Tally tally) {
            tally.count = Saturating.addLongs(tally.count, amount);
            return amount != 0;
        } else if (stored instanceof Double decimal) {
            return put(name, decimal + amount, false);
        }
        long sum = Saturating.addLongs(stored instanceof Long whole ? whole : (long) decimal(name), amount);
        boolean changed = put(name, sum, false);
        Objects.requireNonNull(values).put(name, new Tally(sum));
        return changed;
    }

    /** The value without its fraction. One beyond the limit, which is that of an int or a long, is an error. */
    long whole(String name, long limit) {
        Object stored = values == null ? null : values.get(name);
        if (stored instanceof Tally tally && tally.count <= limit && tally.count >= -limit - 1) {
            return tally.count;
        }
        Object value = unwrap(stored);
        long whole = value instanceof Number number ? number.longValue() : Boolean.TRUE.equals(value) ? 1 : 0;
        if (whole > limit || whole < -limit - 1 || (value instanceof Double real && !isLong(Math.rint(real)))) {
            throw new IllegalStateException("the variable \"" + name + "\" holds " + value + ", which does not fit in "
                    + (limit == Long.MAX_VALUE ? "a long; use decimal" : "an int; use longNumber or decimal"));
        }
        return whole;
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
        // A double has too few digits for a long, so the number gives its own.
        if (value instanceof Long
                || (value instanceof BigInteger big ? big.bitLength() < Long.SIZE : isLong(decimal))) {
            return narrowest(number.longValue());
        }
        return value instanceof Float ? Double.valueOf(value.toString()) : Double.valueOf(decimal);
    }

    private static boolean isLong(double number) {
        return number == Math.rint(number) && number >= -0x1p63 && number < 0x1p63;
    }

    private static Object narrowest(long whole) {
        return whole == (int) whole ? (Object) (int) whole : (Object) whole;
    }
}
