package dev.brawl.drools.session;

import dev.brawl.base.Names;
import dev.brawl.drools.syntax.PropertiesRead;
import dev.brawl.engine.dispatch.DeclaredTypes;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.SneakyThrows;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;

/** The parts of a declared fact that can change with no update of it: collections, arrays and other declared objects. */
final class FactParts {
    /** A longer collection that starts with a plain value is taken to hold no part, so adding to it stays cheap. */
    private static final int LONGEST_SEARCHED = 64;

    /** Whether a condition remembers anything of any part. In most rule books none does. */
    final boolean anyRemembered;

    private final DeclaredTypes types;
    private final Set<String> remembered;
    private final Map<Class<?>, PartFields> fields = new ConcurrentHashMap<>();

    private record PartFields(List<Field> all, List<Field> remembered) {}

    FactParts(RankedRule[] rules, DeclaredTypes types, Stream<Class<?>> factTypes) {
        this.types = types;
        remembered = Stream.of(rules)
                .filter(rule -> !rule.isNative)
                .flatMap(rule -> rule.compiled.remembered().stream())
                .collect(Collectors.toSet());
        anyRemembered = factTypes.anyMatch(this::isRemembered);
    }

    /** Whether this is a declared object, and a condition remembers something of one of its parts. */
    boolean mayGoStale(Object object) {
        return isRemembered(object.getClass());
    }

    /** Whether it could be a part. */
    boolean isChangeable(@Nullable Object value) {
        return value instanceof Collection
                || value instanceof Map
                || (value != null && (value.getClass().isArray() || isDeclaredObject(value.getClass())));
    }

    /** Visits the parts that it holds itself: all of them, or only those that conditions remember. */
    @SneakyThrows(IllegalAccessException.class)
    void forEach(Object object, boolean onlyRemembered, Consumer<Object> visitor) {
        if (types.isDeclared(object.getClass())) {
            PartFields own = fieldsOf(object.getClass());
            for (Field field : onlyRemembered ? own.remembered : own.all) {
                Object value = field.get(object);
                if (isChangeable(value)) {
                    visitor.accept(value);
                }
            }
        } else if (object instanceof Map<?, ?> map) {
            forEachElement(map.keySet(), visitor);
            forEachElement(map.values(), visitor);
        } else if (object instanceof Collection<?> elements) {
            forEachElement(elements, visitor);
        } else if (object instanceof Object[] array) {
            forEachElement(Arrays.asList(array), visitor);
        }
    }

    private void forEachElement(Collection<?> elements, Consumer<Object> visitor) {
        Object first = elements.size() > LONGEST_SEARCHED ? elements.iterator().next() : null;
        if (first == null || isChangeable(first)) {
            elements.stream().filter(this::isChangeable).forEach(visitor);
        }
    }

    private boolean isRemembered(Class<?> type) {
        return types.isDeclared(type) && !fieldsOf(type).remembered.isEmpty();
    }

    private PartFields fieldsOf(Class<?> declared) {
        return fields.computeIfAbsent(declared, type -> {
            List<Field> all = FieldUtils.getAllFieldsList(type).stream()
                    .filter(field -> isContainer(field.getType()) || isDeclaredObject(field.getType()))
                    .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible())
                    .toList();
            return new PartFields(all, all.stream().filter(this::isRemembered).toList());
        });
    }

    /** Comparing two collections reads what is in them. */
    private boolean isRemembered(Field field) {
        String name = Names.fold(field.getName());
        return remembered.contains(name)
                || remembered.contains(PropertiesRead.ALL)
                || (remembered.contains(PropertiesRead.COMPARED + name) && isContainer(field.getType()));
    }

    private boolean isDeclaredObject(Class<?> type) {
        return types.isDeclared(type) && !type.isEnum();
    }

    private static boolean isContainer(Class<?> type) {
        return type.isArray()
                || type.isAssignableFrom(Collection.class)
                || Collection.class.isAssignableFrom(type)
                || Map.class.isAssignableFrom(type);
    }
}
