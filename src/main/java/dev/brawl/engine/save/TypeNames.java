package dev.brawl.engine.save;

import dev.brawl.engine.dispatch.DeclaredTypes;
import dev.brawl.world.Entity;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/** The names under which a snapshot holds the types of arrays, enum sets and enum maps, and comparators. */
final class TypeNames {
    private static final Map<String, Class<?>> FIXED = Stream.<Class<?>>of(
                    boolean.class,
                    byte.class,
                    char.class,
                    short.class,
                    int.class,
                    long.class,
                    float.class,
                    double.class)
            .flatMap(primitive -> Stream.<Class<?>>of(primitive, ClassUtils.primitiveToWrapper(primitive)))
            .collect(Collectors.toMap(Class::getSimpleName, type -> type, (a, b) -> a, HashMap::new));

    static {
        Stream.of(Object.class, String.class, Number.class, BigInteger.class, BigDecimal.class, Entity.class)
                .forEach(type -> FIXED.put(type.getSimpleName(), type));
        Stream.of(Collection.class, List.class, Set.class, Map.class, Deque.class)
                .forEach(type -> FIXED.put(type.getSimpleName(), type));
        Stream.of(CellKind.values())
                .flatMap(kind -> Stream.<Class<?>>ofNullable(kind.type))
                .forEach(type -> FIXED.put(type.getSimpleName(), type));
    }

    private static final Map<String, Comparator<?>> COMPARATORS = Map.of(
            "natural", Comparator.naturalOrder(),
            "reverse", Comparator.reverseOrder(),
            "ignore-case", String.CASE_INSENSITIVE_ORDER);

    private TypeNames() {}

    /** Null if a save cannot name it. */
    static @Nullable String of(Class<?> type, DeclaredTypes declared) {
        if (type.isArray()) {
            String element = of(type.getComponentType(), declared);
            return element == null ? null : element + "[]";
        } else if (declared.isDeclared(type)) {
            return type.getName();
        }
        ValueType known = ValueType.BY_CLASS.get(type);
        return known != null ? known.tag() : FIXED.get(type.getSimpleName()) == type ? type.getSimpleName() : null;
    }

    /** Null if no pack declares it any more. Whatever the name, no class is found but those that {@link #of} names. */
    static @Nullable Class<?> find(String name, DeclaredTypes declared) {
        if (name.endsWith("[]")) {
            Class<?> element = find(name.substring(0, name.length() - 2), declared);
            return element == null ? null : element.arrayType();
        }
        ValueType known = ValueType.BY_TAG.get(name);
        return FIXED.containsKey(name) ? FIXED.get(name) : known != null ? known.type() : declared.find(name);
    }

    /** Empty for none, and null for one that is code. */
    static @Nullable String ofOrder(@Nullable Comparator<?> comparator) {
        return comparator == null
                ? ""
                : COMPARATORS.keySet().stream()
                        .filter(name -> comparator.equals(COMPARATORS.get(name)))
                        .findFirst()
                        .orElse(null);
    }

    @SuppressWarnings("unchecked") // It gets what it compared before.
    static @Nullable Comparator<Object> order(String name) {
        Refusal.requireKnown("order", name.isEmpty() ? List.of() : List.of(name), COMPARATORS.keySet());
        return (Comparator<Object>) COMPARATORS.get(name);
    }
}
