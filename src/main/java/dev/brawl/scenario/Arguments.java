package dev.brawl.scenario;

import java.util.Map;
import java.util.Optional;
import lombok.RequiredArgsConstructor;

/** The values of a step's keys, read and checked when the scenario was loaded. */
@RequiredArgsConstructor
final class Arguments {
    final Node node;
    private final Map<String, Object> values;

    /** The value of a required key. */
    <T> T get(Key<T> key) {
        return find(key).orElseThrow();
    }

    <T> T get(Key<T> key, T fallback) {
        return find(key).orElse(fallback);
    }

    @SuppressWarnings("unchecked") // Each value was read by its own key.
    <T> Optional<T> find(Key<T> key) {
        return Optional.ofNullable((T) values.get(key.name()));
    }
}
