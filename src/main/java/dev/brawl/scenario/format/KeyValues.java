package dev.brawl.scenario.format;

import java.util.Map;
import java.util.Optional;

/** The values of a step's keys, read and checked when the scenario was loaded. */
public record KeyValues(YamlNode node, Map<String, Object> values) {

    /** The value of a required key. */
    public <T> T get(Key<T> key) {
        return find(key).orElseThrow();
    }

    public <T> T get(Key<T> key, T fallback) {
        return find(key).orElse(fallback);
    }

    @SuppressWarnings("unchecked") // Each value was read by its own key.
    public <T> Optional<T> find(Key<T> key) {
        return Optional.ofNullable((T) values.get(key.name()));
    }

    public boolean has(Key<?> key) {
        return values.containsKey(key.name());
    }
}
