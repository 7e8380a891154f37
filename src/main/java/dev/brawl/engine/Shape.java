package dev.brawl.engine;

import dev.brawl.model.Model;
import dev.brawl.world.World;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a class that snapshots hold. They are found by reflection, so a new field of an entity, of its parts
 * or of the level is saved with no further code. A transient one is not: a restore gives it its initial value.
 */
final class Shape {
    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return new Shape(type);
        }
    };

    /** The fields that are not transient, by name. */
    final Map<String, Field> fields;

    private final Class<?> type;
    private final List<Field> all;

    private Shape(Class<?> type) {
        this.type = type;
        all = Stream.of(type.getDeclaredFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                .toList();
        Map<String, Field> byName = new LinkedHashMap<>();
        for (Field field : all) {
            field.setAccessible(true);
            if (!isTransient(field)) {
                byName.put(field.getName(), field);
            }
        }
        fields = Collections.unmodifiableMap(byName);
    }

    static Shape of(Class<?> type) {
        return SHAPES.get(type);
    }

    /** Whether the type is one of the engine's own, other than an enum or an entity. */
    static boolean isState(Class<?> type) {
        return type.getPackageName().equals(Shape.class.getPackageName())
                && !type.isEnum()
                && !type.isArray()
                && type != Actor.class;
    }

    /** Whether the type is one of those that models and commands are made of, which never change. */
    static boolean isValue(Class<?> type) {
        String name = type.getPackageName();
        return Modifier.isFinal(type.getModifiers())
                && !type.isArray()
                && (name.equals(Model.class.getPackageName()) || name.equals(World.class.getPackageName()));
    }

    /** Whether the field holds a piece of its owner's state, which is filled in place. */
    static boolean isPart(Field field) {
        return isFinal(field) && isState(field.getType());
    }

    static boolean isFinal(Field field) {
        return Modifier.isFinal(field.getModifiers());
    }

    static boolean isTransient(Field field) {
        return Modifier.isTransient(field.getModifiers());
    }

    static @Nullable Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    static void set(Field field, Object owner, @Nullable Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A handle that assigns these fields of its first argument from its second, as fast as plain assignments. */
    MethodHandle assigner(Predicate<Field> chosen) {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodHandle steps = MethodHandles.empty(MethodType.methodType(void.class, type, type));
        try {
            for (Field field : all) {
                if (!isFinal(field) && chosen.test(field)) {
                    steps = MethodHandles.foldArguments(
                            steps,
                            MethodHandles.filterArguments(
                                    lookup.unreflectSetter(field), 1, lookup.unreflectGetter(field)));
                }
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        return steps.asType(MethodType.methodType(void.class, Object.class, Object.class));
    }

    /** The constructor that has a parameter for each field, if there is one. */
    @Nullable
    Constructor<?> constructor() {
        return Stream.of(type.getDeclaredConstructors())
                .filter(each -> each.getParameterCount() == fields.size())
                .filter(each ->
                        Arrays.stream(each.getParameters()).allMatch(given -> fields.containsKey(given.getName())))
                .findFirst()
                .orElse(null);
    }

    /** A new object, with a value for each field. */
    Object create(Function<Field, @Nullable Object> values) {
        Constructor<?> constructor = constructor();
        if (constructor == null) {
            throw new IllegalStateException(type.getName() + " needs a constructor with a parameter for each field");
        }
        Object[] arguments = Stream.of(constructor.getParameters())
                .map(Parameter::getName)
                .map(fields::get)
                .map(values)
                .toArray();
        try {
            constructor.setAccessible(true);
            return constructor.newInstance(arguments);
        } catch (InstantiationException | IllegalAccessException | InvocationTargetException e) {
            throw new IllegalStateException(e);
        }
    }
}
