package dev.brawl.engine.save;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Spliterator;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The kinds of changeable object whose content a snapshot keeps. Saved games hold these names. */
@RequiredArgsConstructor
@SuppressWarnings({"JdkObsolete", "JavaUtilDate", "ImmutableEnumChecker"}) // Packs may use any of these.
enum CellKind {
    LIST(ArrayList.class, ArrayList::new),
    DEQUE(ArrayDeque.class, ArrayDeque::new),
    LINKED_LIST(LinkedList.class, LinkedList::new),
    VECTOR(Vector.class, Vector::new),
    STACK(Stack.class, Stack::new),
    COPY_ON_WRITE_LIST(CopyOnWriteArrayList.class, CopyOnWriteArrayList::new),
    PRIORITY_QUEUE(PriorityQueue.class, PriorityQueue::new),
    SET(LinkedHashSet.class, LinkedHashSet::new),
    HASH_SET(HashSet.class, HashSet::new),
    SORTED_SET(TreeSet.class, TreeSet::new),
    MAP(LinkedHashMap.class, LinkedHashMap::new),
    HASH_MAP(HashMap.class, HashMap::new),
    SORTED_MAP(TreeMap.class, TreeMap::new),
    CONCURRENT_MAP(ConcurrentHashMap.class, ConcurrentHashMap::new),
    ENUM_SET(null, null),
    ENUM_MAP(EnumMap.class, null),

    /** What {@code Arrays.asList} gives. */
    SIZED_LIST(null, null),

    // These cannot be changed, or are views that refuse changes. Each is made as a view of a new collection.
    FIXED_LIST(null, ArrayList::new),
    FIXED_SET(null, LinkedHashSet::new),
    FIXED_MAP(null, LinkedHashMap::new),

    ARRAY(null, null),

    /** An object of a type that a pack declares. */
    DECLARED(null, null),

    // These are put back in place, and no save can make one.
    HOLDER(null, null),
    OTHER_COLLECTION(null, null),
    OTHER_MAP(null, null);

    private static final Map<Class<?>, CellKind> BY_CLASS = new HashMap<>();

    private static final String[] FIXED_CLASSES = {
        "java.util.ImmutableCollections$",
        "java.util.Collections$Unmodifiable",
        "java.util.Collections$Empty",
        "java.util.Collections$Singleton",
        "java.util.Collections$Copies"
    };

    static {
        Stream.of(values()).filter(kind -> kind.type != null).forEach(kind -> BY_CLASS.put(kind.type, kind));
        BY_CLASS.put(Arrays.asList(1, 2).getClass(), SIZED_LIST);
        Stream.of(
                        StringBuilder.class,
                        AtomicBoolean.class,
                        AtomicInteger.class,
                        AtomicLong.class,
                        AtomicReference.class,
                        BitSet.class,
                        Date.class)
                .forEach(holder -> BY_CLASS.put(holder, HOLDER));
    }

    final @Nullable Class<?> type;
    final @Nullable Supplier<Object> blank;

    /** The kind of an object that is of no declared type; null if a snapshot cannot put its content back. */
    static @Nullable CellKind of(Object object) {
        Class<?> type = object.getClass();
        CellKind known = BY_CLASS.get(type);
        if (known != null || type.isArray()) {
            return known != null ? known : ARRAY;
        } else if (!(object instanceof Collection || object instanceof Map)) {
            return null;
        } else if (object instanceof EnumSet) {
            return ENUM_SET;
        }
        String name = type.getName();
        boolean sorted = object instanceof SortedSet || object instanceof SortedMap;
        if (!sorted && Stream.of(FIXED_CLASSES).anyMatch(name::startsWith)) {
            return object instanceof Map ? FIXED_MAP : object instanceof Set ? FIXED_SET : FIXED_LIST;
        } else if (name.startsWith("java.") && type.getEnclosingClass() != null && !name.contains("$Synchronized")) {
            // A sublist, a key set or the like: it follows a collection that is out of reach.
            return null;
        }
        return object instanceof Map ? OTHER_MAP : OTHER_COLLECTION;
    }

    boolean isMap() {
        return name().endsWith("MAP");
    }

    boolean isFixed() {
        return this == FIXED_LIST || this == FIXED_SET || this == FIXED_MAP;
    }

    /** Whether its order comes from its keys' hashes, which for constants and facts differ between processes. */
    boolean isHashOrdered() {
        return this == HASH_SET || this == HASH_MAP || this == CONCURRENT_MAP;
    }

    /** Whether it hashes or compares what it is given, so that those objects must be filled first. */
    boolean isKeyed() {
        return isMap() || name().endsWith("SET") || this == PRIORITY_QUEUE || this == OTHER_COLLECTION;
    }

    /** The elements, or each key and its value in turn. A declared object's are its {@link Layout}'s to read. */
    @Nullable Object[] read(Object object) {
        if (object instanceof Map<?, ?> map) {
            @Nullable Object[] items = new Object[2 * map.size()];
            int at = 0;
            for (Map.Entry<?, ?> entry :
                    isSalted(object) ? byText(map.entrySet(), Map.Entry::getKey) : map.entrySet()) {
                items[at++] = entry.getKey();
                items[at++] = entry.getValue();
            }
            return items;
        } else if (object instanceof Collection<?> elements) {
            return (isSalted(object) ? byText(elements, each -> each) : elements).toArray();
        } else if (this == ARRAY) {
            Object[] items = new Object[Array.getLength(object)];
            Arrays.setAll(items, i -> Array.get(object, i));
            return items;
        }
        return new Object[] {contentOf(object)};
    }

    /** Replaces what {@link #read} gives. */
    @SuppressWarnings("unchecked") // Each gets back what it held.
    void fill(Object object, List<@Nullable Object> items) {
        if (this == ARRAY) {
            IntStream.range(0, items.size()).forEach(i -> Array.set(object, i, items.get(i)));
        } else if (this == SIZED_LIST) {
            Collections.copy((List<@Nullable Object>) object, items);
        } else if (object instanceof Map<?, ?> map) {
            map.clear();
            for (int i = 0; i < items.size(); i += 2) {
                ((Map<@Nullable Object, @Nullable Object>) map).put(items.get(i), items.get(i + 1));
            }
        } else if (object instanceof Collection<?> elements) {
            elements.clear();
            items.forEach(((Collection<@Nullable Object>) elements)::add);
        } else {
            setContent(object, items.get(0));
        }
    }

    /** The number of a hash table's buckets, on which its order depends. Each split of it halves them. */
    static int bucketsOf(Object table) {
        Spliterator<?> part = (table instanceof Map<?, ?> map ? map.keySet() : (Set<?>) table).spliterator();
        int buckets = 1;
        while (part.trySplit() != null) {
            buckets *= 2;
        }
        // A table that has never held anything has none yet.
        return buckets == 1 && part.estimateSize() == 0 ? 16 : buckets;
    }

    /** These in the order of their keys' text, which every process shares. */
    static <T> List<T> byText(Collection<T> all, Function<T, @Nullable Object> key) {
        return all.stream()
                .sorted(Comparator.comparing(each -> String.valueOf(key.apply(each))))
                .toList();
    }

    /** What {@code Set.of} and {@code Map.of} give has another order in each process. */
    private static boolean isSalted(Object object) {
        return !(object instanceof List) && object.getClass().getName().startsWith(FIXED_CLASSES[0]);
    }

    private static @Nullable Object contentOf(Object holder) {
        if (holder instanceof Number number) {
            return number.longValue();
        } else if (holder instanceof AtomicReference<?> reference) {
            return reference.get();
        }
        return holder instanceof BitSet bits
                ? HexFormat.of().formatHex(bits.toByteArray())
                : holder instanceof Date date ? (Object) date.getTime() : holder.toString();
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Each gets back what it held.
    private static void setContent(Object holder, @Nullable Object content) {
        if (holder instanceof AtomicInteger number) {
            number.set(((Long) content).intValue());
        } else if (holder instanceof AtomicLong number) {
            number.set((Long) content);
        } else if (holder instanceof AtomicBoolean flag) {
            flag.set(content.equals("true"));
        } else if (holder instanceof StringBuilder text) {
            text.replace(0, text.length(), (String) content);
        } else if (holder instanceof Date date) {
            date.setTime((Long) content);
        } else if (holder instanceof BitSet bits) {
            bits.clear();
            bits.or(BitSet.valueOf(HexFormat.of().parseHex((String) content)));
        } else {
            ((AtomicReference<@Nullable Object>) holder).set(content);
        }
    }
}
