package dev.brawl.engine.save;

import dev.brawl.engine.dispatch.DeclaredTypes;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lombok.extern.slf4j.Slf4j;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/**
 * Gives each {@link Cell} of a snapshot an object with its content. That is the cell's own object wherever possible,
 * so that references to it stay good. What the packs no longer declare is dropped, and a field that is new or has
 * another type keeps its default.
 */
@Slf4j
final class Thawer {
    private final List<Cell> cells;
    private final DeclaredTypes types;
    private final @Nullable Object[] objects;

    /** The cells whose objects have been made, and are not filled yet. */
    private final Set<Cell> blanks = new HashSet<>();

    /** For each unchangeable collection that has been made, the collection that it is a view of. */
    private final Map<Cell, Object> views = new HashMap<>();

    private long spareBuckets = 1 << 24;

    private final Map<Cell.DeclaredConstant, Optional<Object>> constants = new HashMap<>();

    /** The cells whose objects are new or have been filled, and those that lead to such cells. */
    private final BitSet changed = new BitSet();

    /** Makes the objects that are needed, and touches none that exists. Throws if that cannot be done exactly. */
    Thawer(List<Cell> cells, DeclaredTypes types) {
        this.cells = cells;
        this.types = types;
        objects = new Object[cells.size()];
        for (Cell cell : cells) {
            Class<?> declared = cell.declared;
            while (declared != null && declared.isArray()) {
                declared = declared.getComponentType();
            }
            if (cell.original != null && (declared == null || types.isDeclared(declared))) {
                objects[cell.index] = cell.original;
            } else {
                make(cell);
            }
        }
        cells.forEach(this::requireOrderKept);
    }

    /** Puts the content back. */
    void fill() {
        List<Cell> due = cells.stream().filter(cell -> !isFilled(cell)).toList();
        while (!due.isEmpty()) {
            due.forEach(cell -> changed.set(cell.index));
            due.stream().filter(cell -> !cell.kind.isKeyed()).forEach(this::fill);
            List<Cell> keyed = new ArrayList<>(
                    due.stream().filter(cell -> cell.kind.isKeyed()).toList());
            // Cells are met from the outside in, and a key must be filled before it is hashed.
            Collections.reverse(keyed);
            keyed.forEach(this::fill);
            keyed.stream().filter(Thawer::hasCollectionAsKey).forEach(this::fill);
            blanks.clear();
            // A view of something that is out of reach cannot be filled, and a hash table never shrinks.
            List<Cell> stuck = due.stream()
                    .filter(cell ->
                            cell.kind.isFixed() || cell.kind == CellKind.HASH_MAP || cell.kind == CellKind.HASH_SET)
                    .filter(cell -> isOriginal(cell) && !isFilled(cell))
                    .toList();
            stuck.forEach(this::make);
            due = stuck.isEmpty()
                    ? stuck
                    : cells.stream().filter(cell -> !isFilled(cell)).toList();
        }
        spreadChanges();
    }

    /** What a frozen value stands for; null if that has been dropped. */
    @Nullable Object valueOf(@Nullable Object frozen) {
        if (frozen instanceof Cell cell) {
            return objects[cell.index];
        } else if (frozen instanceof Cell.DeclaredConstant constant) {
            return constants.computeIfAbsent(constant, this::find).orElse(null);
        }
        return frozen;
    }

    Map<String, Object> variablesOf(Map<String, Object> frozen) {
        if (frozen.isEmpty()) {
            return frozen;
        }
        Map<String, Object> variables = new LinkedHashMap<>();
        frozen.forEach((name, value) -> variables.compute(name, (key, none) -> valueOf(value)));
        return variables;
    }

    /** Whether {@link #fill} has changed the value, or anything in it. */
    boolean hasChanged(@Nullable Object frozen) {
        return frozen instanceof Cell cell && changed.get(cell.index);
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isOriginal(Cell cell) {
        return cell.original != null && objects[cell.index] == cell.original;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isFilled(Cell cell) {
        Object object = objects[cell.index];
        if (object == null || (!blanks.isEmpty() && blanks.contains(cell))) {
            return object == null;
        }
        boolean table = cell.kind == CellKind.HASH_MAP || cell.kind == CellKind.HASH_SET;
        return matches(
                        cell,
                        cell.kind == CellKind.DECLARED
                                ? Layout.of(object.getClass()).read(object)
                                : cell.kind.read(object))
                && !(table
                        && isOriginal(cell)
                        && !String.valueOf(CellKind.bucketsOf(object)).equals(cell.detail));
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean matches(Cell cell, @Nullable Object[] now) {
        boolean same = now.length == cell.items.length;
        for (int i = 0; same && i < now.length; i++) {
            Object then = valueOf(cell.items[i]);
            same = now[i] == then || (then != null && Freezer.isPlain(then) && then.equals(now[i]));
        }
        return same;
    }

    private void fill(Cell cell) {
        Object object = views.getOrDefault(cell, objects[cell.index]);
        if (object == null || (cell.kind.isFixed() && isOriginal(cell))) {
            return;
        } else if (cell.kind == CellKind.DECLARED) {
            fillFields(cell, object);
            return;
        }
        int step = cell.kind.isMap() ? 2 : 1;
        boolean sized = cell.kind == CellKind.ARRAY || cell.kind == CellKind.SIZED_LIST || cell.kind == CellKind.HOLDER;
        List<@Nullable Object> items = new ArrayList<>(cell.items.length);
        for (int i = 0; i < cell.items.length; i += step) {
            if (sized || !(isDropped(cell.items[i]) || isDropped(cell.items[i + step - 1]))) {
                for (int j = i; j < i + step; j++) {
                    items.add(valueOf(cell.items[j]));
                }
            }
        }
        cell.kind.fill(object, items);
    }

    private boolean isDropped(@Nullable Object frozen) {
        return frozen != null && valueOf(frozen) == null;
    }

    private void fillFields(Cell cell, Object object) {
        Layout layout = Layout.of(object.getClass());
        for (int i = 0; i < cell.items.length; i++) {
            int place = isOriginal(cell) ? i : layout.names().indexOf(cell.fields.get(i));
            try {
                if (place >= 0) {
                    layout.fields().get(place).set(object, valueOf(cell.items[i]));
                }
            } catch (IllegalAccessException | IllegalArgumentException e) {
                log.debug("Leaving {} at its default", cell.blame(i), e);
            }
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // The type of an enum set is only known now.
    private void make(Cell cell) {
        CellKind kind = cell.kind;
        String detail = Objects.requireNonNull(cell.detail);
        int size = cell.items.length;
        Class<?> type = TypeNames.find(detail, types);
        Object object = switch (kind) {
            case HASH_SET -> new HashSet<>(bucketsFor(cell));
            case HASH_MAP -> new HashMap<>(bucketsFor(cell));
            case SORTED_SET -> new TreeSet<>(TypeNames.order(detail));
            case SORTED_MAP -> new TreeMap<>(TypeNames.order(detail));
            case PRIORITY_QUEUE -> new PriorityQueue<>(TypeNames.order(detail));
            case SIZED_LIST -> Arrays.asList(new Object[size]);
            case ARRAY -> type == null ? null : Array.newInstance(type, size);
            case ENUM_SET -> type == null || !type.isEnum() ? null : EnumSet.noneOf((Class) type);
            case ENUM_MAP -> type == null || !type.isEnum() ? null : new EnumMap((Class) type);
            case DECLARED -> newDeclared(types.find(detail));
            default -> Objects.requireNonNull(kind.blank).get();
        };
        objects[cell.index] = switch (kind) {
            case FIXED_LIST -> Collections.unmodifiableList((List<?>) object);
            case FIXED_SET -> Collections.unmodifiableSet((Set<?>) object);
            case FIXED_MAP -> Collections.unmodifiableMap((Map<?, ?>) object);
            default -> object;
        };
        if (object != null) {
            blanks.add(cell);
            if (kind.isFixed()) {
                views.put(cell, object);
            }
        }
    }

    /** A file cannot ask for much more memory than its own size. */
    private int bucketsFor(Cell table) {
        int buckets = Integer.parseInt(Objects.requireNonNull(table.detail));
        spareBuckets -= Math.max(0, buckets - 16 - 4L * table.items.length);
        Validate.isTrue(table.original != null || spareBuckets >= 0, "the hash tables are too large");
        return buckets;
    }

    private static @Nullable Object newDeclared(@Nullable Class<?> type) {
        try {
            return type == null || type.isEnum() ? null : type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("a " + type + " cannot be made", e);
        }
    }

    private Optional<Object> find(Cell.DeclaredConstant constant) {
        Class<?> type = types.find(constant.type());
        return Stream.of(type == null || !type.isEnum() ? new Object[0] : type.getEnumConstants())
                .filter(each -> ((Enum<?>) each).name().equals(constant.name()))
                .<Object>map(each -> each)
                .findFirst();
    }

    /** A comparator is code of the old rules, which knows nothing of the new rules' types. */
    private void requireOrderKept(Cell cell) {
        boolean sorted = cell.kind == CellKind.SORTED_SET
                || cell.kind == CellKind.SORTED_MAP
                || cell.kind == CellKind.PRIORITY_QUEUE;
        for (int i = 0; sorted && cell.detail == null && i < cell.items.length; i += cell.kind.isMap() ? 2 : 1) {
            if (cell.items[i] instanceof Cell key && !isOriginal(key)) {
                throw new IllegalStateException(cell.blame()
                        + " cannot be given to other rules: it sorts declared facts with a comparator of the old ones");
            }
        }
    }

    private static boolean hasCollectionAsKey(Cell cell) {
        return IntStream.iterate(0, i -> i < cell.items.length, i -> i + (cell.kind.isMap() ? 2 : 1))
                .anyMatch(i -> cell.items[i] instanceof Cell key && key.kind.isKeyed());
    }

    /** A condition may read through a fact's fields, so a change deep inside counts as the fact's. */
    private void spreadChanges() {
        if (changed.isEmpty()) {
            return;
        }
        Map<Cell, List<Cell>> holders = new HashMap<>();
        for (Cell cell : cells) {
            for (Object item : cell.items) {
                if (item instanceof Cell held && !changed.get(cell.index)) {
                    holders.computeIfAbsent(held, first -> new ArrayList<>(1)).add(cell);
                }
            }
        }
        Deque<Cell> open = new ArrayDeque<>();
        changed.stream().forEach(index -> open.add(cells.get(index)));
        while (!open.isEmpty()) {
            for (Cell holder : holders.getOrDefault(open.pop(), List.of())) {
                if (!changed.get(holder.index)) {
                    changed.set(holder.index);
                    open.add(holder);
                }
            }
        }
    }
}
