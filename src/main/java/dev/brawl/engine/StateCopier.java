package dev.brawl.engine;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import lombok.SneakyThrows;
import org.jspecify.annotations.Nullable;

/** Copies state for one snapshot or one restore, so that the two sides share nothing that the engine changes. */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
final class StateCopier {
    private static final ClassValue<Plan> PLANS = new ClassValue<>() {
        @Override
        protected Plan computeValue(Class<?> type) {
            return new Plan(Shape.of(type));
        }
    };

    private static final class Plan {
        final MethodHandle save;
        final MethodHandle restore;
        final Field[] parts;
        final Field[] links;
        final Field[] changeable;

        Plan(Shape shape) {
            Collection<Field> fields = shape.fields.values();
            save = shape.assigner(field -> !Shape.isTransient(field));
            restore = shape.assigner(field -> true);
            parts = fields.stream().filter(Shape::isPart).toArray(Field[]::new);
            links = fields.stream()
                    .filter(field -> field.getType() == Actor.class)
                    .toArray(Field[]::new);
            changeable = fields.stream()
                    .filter(field -> !Shape.isFinal(field) && isChangeable(field.getType()))
                    .toArray(Field[]::new);
        }
    }

    /** Told once of each removed entity that is referred to; null while restoring. */
    private final @Nullable Consumer<Actor> onRemoved;

    private final Set<Actor> removed = new HashSet<>();

    /** What is shared stays shared, as the lives and score of a player are by its corpse. */
    private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();

    static StateCopier saving(Consumer<Actor> onRemoved) {
        return new StateCopier(onRemoved);
    }

    static StateCopier restoring() {
        return new StateCopier(null);
    }

    static boolean isChangeable(Class<?> type) {
        return type.isArray()
                || Collection.class.isAssignableFrom(type)
                || Map.class.isAssignableFrom(type)
                || Shape.isState(type);
    }

    @SneakyThrows
    <T> void copy(T from, T to) {
        Plan plan = PLANS.get(from.getClass());
        MethodHandle assign = onRemoved == null ? plan.restore : plan.save;
        assign.invokeExact((Object) to, (Object) from);
        for (Field part : plan.parts) {
            copy(part.get(from), part.get(to));
        }
        for (Field field : plan.changeable) {
            Object value = field.get(from);
            if (value != null) {
                field.set(to, copyOf(value));
            }
        }
        for (int i = 0; onRemoved != null && i < plan.links.length; i++) {
            copyOf(plan.links[i].get(from));
        }
    }

    /** A deep copy of a collection, an array or a piece of state. Anything else is kept as it is. */
    @Nullable
    Object copyOf(@Nullable Object value) {
        if (value instanceof Actor actor) {
            if (!actor.exists && onRemoved != null && removed.add(actor)) {
                onRemoved.accept(actor);
            }
            return actor;
        }
        if (value == null || value instanceof Number || value instanceof String || value instanceof Boolean) {
            return value;
        }
        if (value instanceof VariableStore.Tally tally) {
            return tally.copy();
        }
        if (value instanceof long[] numbers) {
            return numbers.clone();
        }
        Object known = copies.get(value);
        return known != null ? known : copyAnew(value);
    }

    private Object copyAnew(Object value) {
        Class<?> type = value.getClass();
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
        if (type.isArray()) {
            int length = Array.getLength(value);
            Object copy = remember(value, Array.newInstance(Objects.requireNonNull(type.getComponentType()), length));
            for (int i = 0; i < length; i++) {
                Array.set(copy, i, copyOf(Array.get(value, i)));
            }
            return copy;
        }
        return Shape.isState(type) && type != Engine.class
                ? remember(value, Shape.of(type).create(field -> copyOf(Shape.get(field, value))))
                : value;
    }

    private <T> T remember(Object original, T copy) {
        copies.put(original, copy);
        return copy;
    }
}
