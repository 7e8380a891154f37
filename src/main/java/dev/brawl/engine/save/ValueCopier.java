package dev.brawl.engine.save;

import dev.brawl.engine.state.Actor;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Copies the lists, sets, maps and arrays in variables, for one snapshot or one restore. */
@RequiredArgsConstructor
final class ValueCopier {
    /** Told of each entity that a value refers to. */
    private final Consumer<Actor> onEntity;

    /** What is shared stays shared, and a collection may hold itself. */
    private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();

    Map<String, Object> copyVariables(Map<String, Object> variables) {
        if (variables.isEmpty()) {
            return variables;
        }
        Map<String, Object> copy = new LinkedHashMap<>(variables);
        copy.replaceAll((name, value) -> Objects.requireNonNull(copyOf(value)));
        return copy;
    }

    /** A deep copy of a collection or an array. Anything else is kept as it is. */
    @Nullable Object copyOf(@Nullable Object value) {
        if (value instanceof Actor actor) {
            onEntity.accept(actor);
        }
        if (value == null || value instanceof Number || value instanceof String || value instanceof Actor) {
            return value;
        }
        Object known = copies.get(value);
        return known != null ? known : copyAnew(value);
    }

    private Object copyAnew(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> copy = remember(value, new LinkedHashMap<>());
            map.forEach((key, element) -> copy.put(copyOf(key), copyOf(element)));
            return copy;
        }
        if (value instanceof Collection<?> elements) {
            Collection<@Nullable Object> copy =
                    remember(value, value instanceof Set ? new LinkedHashSet<>() : new ArrayList<>());
            elements.forEach(element -> copy.add(copyOf(element)));
            return copy;
        }
        Class<?> element = value.getClass().getComponentType();
        if (element == null) {
            return value;
        }
        Object copy = remember(value, Array.newInstance(element, Array.getLength(value)));
        for (int i = 0; i < Array.getLength(value); i++) {
            Array.set(copy, i, copyOf(Array.get(value, i)));
        }
        return copy;
    }

    private <T> T remember(Object original, T copy) {
        copies.put(original, copy);
        return copy;
    }
}
