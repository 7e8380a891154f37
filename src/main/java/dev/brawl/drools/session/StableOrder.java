package dev.brawl.drools.session;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/**
 * What packs get in place of the JDK's collections that have no fixed order. Such an order depends on identity hashes,
 * or on a number that each process draws, so two peers would part. The compiler inserts the calls to this class.
 */
public final class StableOrder {
    private StableOrder() {}

    /** Stands for a {@code LinkedHashMap} that may be in the order of use, which a save could not tell from another. */
    @SuppressWarnings("serial")
    public static final class AccessOrderMap<K, V> extends LinkedHashMap<K, V> {
        public AccessOrderMap(int capacity, float loadFactor, boolean accessOrder) {
            super(capacity, loadFactor, accessOrder);
        }
    }

    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public static <E> Set<E> setOf(E... elements) {
        Set<E> set = setCopyOf(Arrays.asList(elements));
        if (set.size() < elements.length) {
            throw new IllegalArgumentException("duplicate element in " + Arrays.toString(elements));
        }
        return set;
    }

    public static <E> Set<E> setCopyOf(Collection<? extends E> elements) {
        return Collections.unmodifiableSet(new LinkedHashSet<>(List.copyOf(elements)));
    }

    @SafeVarargs
    public static <K, V> Map<K, V> mapOfEntries(Map.Entry<? extends K, ? extends V>... entries) {
        Map<K, V> map = new LinkedHashMap<>();
        for (Map.Entry<? extends K, ? extends V> entry : entries) {
            if (map.put(entry.getKey(), entry.getValue()) != null) {
                throw new IllegalArgumentException("duplicate key: " + entry.getKey());
            }
        }
        return Collections.unmodifiableMap(map);
    }

    public static <K, V> Map<K, V> mapCopyOf(Map<? extends K, ? extends V> map) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        return Collectors.toCollection(LinkedHashSet::new);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return Collectors.collectingAndThen(toSet(), StableOrder::setCopyOf);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return toMap(key, value, (one, other) -> {
            throw new IllegalStateException("Duplicate key (attempted merging values " + one + " and " + other + ")");
        });
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merge) {
        return Collectors.toMap(key, value, merge, LinkedHashMap::new);
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> key) {
        return groupingBy(key, Collectors.toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> key, Collector<? super T, A, D> group) {
        return Collectors.groupingBy(key, LinkedHashMap::new, group);
    }
}
