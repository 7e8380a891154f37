package dev.brawl.engine;

import dev.brawl.world.Entity;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values of one entity's variables, or of the world's. Numbers are kept as Integer or Double. */
final class VariableStore {
    private @Nullable Map<String, Object> values;

    @Nullable
    Object get(String name) {
        return values == null ? null : values.get(name);
    }

    /** Stores the value, or with null forgets the name. Returns whether that changed anything. */
    boolean put(String name, @Nullable Object value) {
        Objects.requireNonNull(name, "a variable needs a name");
        if (value == null) {
            return values != null && values.remove(name) != null;
        }
        if (values == null) {
            values = new LinkedHashMap<>();
        }
        Object plain = plain(value);
        return !plain.equals(values.put(name, plain));
    }

    double decimal(String name) {
        Object value = get(name);
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        return Boolean.TRUE.equals(value) ? 1 : 0;
    }

    Map<String, Object> copy() {
        return values == null ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    /** Lets go of removed entities, so that a line of heirs does not keep all its ancestors in memory. */
    void forgetRemoved() {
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
