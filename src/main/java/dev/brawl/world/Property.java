package dev.brawl.world;

import dev.brawl.model.Model;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import lombok.SneakyThrows;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The declaration of one stored value of every entity. Its storage, its place in snapshots and saved games, and the
 * notice that rules and tracers get of a change all follow from this.
 *
 * @param name what rules and saved games call it; saved games break if it changes
 * @param type the type of its value
 * @param aspect what a change to it counts as; null if no rule can read it
 * @param settable whether {@link PropertyValues#assign} takes any value for it
 * @param initial its value in a new entity of a model
 * @param index its place among an entity's numbers, or among its objects
 * @param <T> the type of its value
 */
public record Property<T>(
        String name,
        Class<T> type,
        @Nullable Aspect aspect,
        boolean settable,
        Function<Model, @Nullable T> initial,
        int index) {
    private static final Map<String, Property<?>> DECLARED = new ConcurrentSkipListMap<>();

    /** One that rules can read, and that starts as zero, false or null. */
    public static <T> Property<T> readable(String name, Class<T> type, Aspect aspect) {
        return declare(name, type, aspect, false, model -> null);
    }

    /** One that rules can read, and that starts with a value of the model's. */
    public static <T> Property<T> readable(String name, Class<T> type, Aspect aspect, Function<Model, T> initial) {
        return declare(name, type, aspect, false, initial);
    }

    /** One that rules can read and assign. It can be null only if it starts as null. */
    public static <T> Property<T> settable(
            String name, Class<T> type, Aspect aspect, Function<Model, @Nullable T> initial) {
        return declare(name, type, aspect, true, initial);
    }

    /** One that only the engine reads, and that starts as zero, false or null. */
    public static <T> Property<T> hidden(String name, Class<T> type) {
        return declare(name, type, null, false, model -> null);
    }

    /** One that only the engine reads, and that starts with a value of the model's. */
    public static <T> Property<T> hidden(String name, Class<T> type, Function<Model, T> initial) {
        return declare(name, type, null, false, initial);
    }

    /** Those whose declaring types have been loaded, by name. */
    public static List<Property<?>> declared() {
        return List.copyOf(DECLARED.values());
    }

    /** The aspects that a getter's value comes from: those that it is marked with, or else its own property's. */
    @SneakyThrows(IllegalAccessException.class)
    public static List<Aspect> aspectsOf(Method getter) {
        Reads reads = getter.getAnnotation(Reads.class);
        if (reads != null) {
            return List.of(reads.value());
        } else if (!PropertyValues.class.isAssignableFrom(getter.getDeclaringClass())) {
            return List.of();
        } else if (List.of(getter.getParameterTypes()).contains(Property.class)) {
            return List.of(Aspect.values());
        }
        // Its type declares its properties as it is initialised.
        MethodHandles.lookup().ensureInitialized(getter.getDeclaringClass());
        Property<?> own = DECLARED.get(StringUtils.uncapitalize(getter.getName().replaceFirst("^(get|is)", "")));
        return own == null || own.aspect == null ? List.of() : List.of(own.aspect);
    }

    private static synchronized <T> Property<T> declare(
            String name,
            Class<T> type,
            @Nullable Aspect aspect,
            boolean settable,
            Function<Model, @Nullable T> initial) {
        int index = (int) DECLARED.values().stream()
                .filter(other -> other.type.isPrimitive() == type.isPrimitive())
                .count();
        Property<T> property = new Property<>(name, type, aspect, settable, initial, index);
        if (DECLARED.putIfAbsent(name, property) != null) {
            throw new IllegalArgumentException("there is a property \"" + name + "\" already");
        }
        return property;
    }

    @Override
    public String toString() {
        return name;
    }
}
