package dev.brawl.engine.save;

import dev.brawl.engine.dispatch.DeclaredTypes;
import dev.brawl.engine.state.Actor;
import dev.brawl.world.Entity;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Enumeration;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/** Turns the values of variables and facts into {@link Cell cells}, for one snapshot. It changes none of them. */
@RequiredArgsConstructor
final class Freezer {
    /** These change, and their state is out of reach. A game's own classes are its own to roll back. */
    private static final List<Class<?>> UNKEEPABLE = List.of(
            Collection.class,
            Map.class,
            Iterator.class,
            Enumeration.class,
            BaseStream.class,
            RandomGenerator.class,
            Calendar.class,
            StringBuffer.class,
            StringJoiner.class,
            FactHandle.class);

    final List<Cell> cells = new ArrayList<>();

    private final DeclaredTypes types;

    /** Told of each entity that a value refers to. */
    private final Consumer<Actor> onEntity;

    private final IdentityHashMap<Object, Cell> known;

    /** The cells before this one have had their items frozen. */
    private int done;

    /** Why these values cannot be kept exactly, if they cannot. */
    @Nullable String refusal;

    // Where the value in hand was met: in a cell, or else in a variable, or else as a fact.
    private @Nullable Cell parent;
    private int place;
    private @Nullable String variable;
    private String owner = "";

    Map<String, Object> freezeVariables(Map<String, Object> variables, String ownerName) {
        Map<String, Object> frozen = variables;
        owner = ownerName;
        for (Map.Entry<String, Object> entry : variables.entrySet()) {
            variable = entry.getKey();
            Object value = Objects.requireNonNull(freeze(entry.getValue()));
            if (value instanceof Cell || value instanceof Cell.DeclaredConstant) {
                frozen = frozen instanceof LinkedHashMap ? frozen : new LinkedHashMap<>(variables);
                frozen.put(entry.getKey(), value);
            }
        }
        variable = null;
        return frozen;
    }

    /** The value, or what stands for it. The work is a loop, since facts may be linked in a chain of any length. */
    @Nullable Object freeze(@Nullable Object value) {
        Object frozen = standIn(value);
        for (; done < cells.size(); done++) {
            Cell cell = cells.get(done);
            parent = cell;
            if (cell.kind.isHashOrdered()) {
                meetInOrder(cell);
            }
            for (place = 0; place < cell.items.length; place++) {
                cell.items[place] = standIn(cell.items[place]);
            }
        }
        parent = null;
        return frozen;
    }

    static boolean isPlain(@Nullable Object value) {
        return value == null
                || value instanceof Integer
                || value instanceof String
                || value instanceof Double
                || value instanceof Long
                || value instanceof Boolean
                || value instanceof Float;
    }

    private @Nullable Object standIn(@Nullable Object value) {
        if (value == null || isPlain(value) || value instanceof Cell) {
            return value;
        } else if (value instanceof Actor actor) {
            onEntity.accept(actor);
            return value;
        } else if (value instanceof Enum<?> constant) {
            return types.isDeclared(constant.getDeclaringClass())
                    ? new Cell.DeclaredConstant(constant.getDeclaringClass().getName(), constant.name())
                    : value;
        }
        Cell cell = known.get(value);
        if (cell != null) {
            return cell;
        }
        CellKind kind = types.isDeclared(value.getClass()) ? CellKind.DECLARED : CellKind.of(value);
        if (kind == null) {
            keepAsItIs(value);
            return value;
        }
        return newCell(kind, value);
    }

    private Cell newCell(CellKind kind, Object object) {
        Cell cell = new Cell(cells.size(), kind, object);
        cells.add(cell);
        if (parent != null || variable != null) {
            cell.holder = parent != null ? parent : blame();
            cell.placeInHolder = place;
        }
        if (kind == CellKind.DECLARED) {
            Layout layout = Layout.of(object.getClass());
            cell.declared = object.getClass();
            cell.detail = object.getClass().getName();
            cell.fields = layout.names();
            cell.items = layout.read(object);
            if (!layout.whole()) {
                refuse(cell.typeName() + ", which extends a class of the JDK");
            }
        } else {
            cell.items = kind.read(object);
            describe(cell, object);
        }
        // A fixed list gets a cell for each use, so that the checksum does not depend on which are shared.
        if (!kind.isFixed()
                || Stream.of(cell.items).anyMatch(each -> each instanceof Collection || each instanceof Map)) {
            known.put(object, cell);
        }
        return cell;
    }

    private void describe(Cell cell, Object object) {
        switch (cell.kind) {
            case HASH_SET, HASH_MAP -> cell.detail = String.valueOf(CellKind.bucketsOf(object));
            case SORTED_SET -> cell.detail = TypeNames.ofOrder(((TreeSet<?>) object).comparator());
            case SORTED_MAP -> cell.detail = TypeNames.ofOrder(((TreeMap<?, ?>) object).comparator());
            case PRIORITY_QUEUE -> cell.detail = TypeNames.ofOrder(((PriorityQueue<?>) object).comparator());
            case ARRAY -> nameType(cell, object.getClass().getComponentType());
            case ENUM_SET, ENUM_MAP -> {
                Object[] keys = cell.items.length == 0 && object instanceof EnumSet<?> empty
                        ? EnumSet.complementOf(empty).toArray()
                        : cell.items;
                nameType(cell, keys.length > 0 && keys[0] instanceof Enum<?> key ? key.getDeclaringClass() : null);
            }
            case HOLDER, OTHER_COLLECTION, OTHER_MAP -> cell.detail = null;
            default -> {}
        }
    }

    private void nameType(Cell cell, @Nullable Class<?> type) {
        cell.detail = type == null ? null : TypeNames.of(type, types);
        Class<?> element = type;
        while (element != null && element.isArray()) {
            element = element.getComponentType();
        }
        cell.declared = element != null && types.isDeclared(element) ? type : null;
    }

    /** The order of a hash table may be this process's own, and the numbers of the cells in it must not be. */
    private void meetInOrder(Cell table) {
        int step = table.kind.isMap() ? 2 : 1;
        if (Stream.of(table.items).allMatch(item -> isPlain(item) || item instanceof Enum)) {
            return;
        }
        List<Integer> keys = IntStream.iterate(0, i -> i < table.items.length, i -> i + step)
                .boxed()
                .toList();
        for (int key : CellKind.byText(keys, i -> textOf(table.items[i]))) {
            for (place = key; place < key + step; place++) {
                table.items[place] = standIn(table.items[place]);
            }
        }
    }

    /** The text of a fact could lead round in a circle. */
    private static String textOf(@Nullable Object key) {
        return isPlain(key) || key instanceof Enum || key instanceof Entity ? String.valueOf(key) : "";
    }

    private void keepAsItIs(Object value) {
        ValueType own = ValueType.BY_CLASS.get(value.getClass());
        String name = value.getClass().getName();
        if (own != null && own.type().getPackageName().equals(Entity.class.getPackageName())) {
            // Commands, spawns and cues name entities.
            for (Object part : own.itemsOf(value)) {
                (part instanceof List<?> parts ? parts.stream() : Stream.ofNullable(part)).forEach(this::findEntities);
            }
        } else if (name.startsWith("java.util.concurrent.atomic.")
                || ((name.startsWith("java.") || name.startsWith("jdk.") || value instanceof FactHandle)
                        && UNKEEPABLE.stream().anyMatch(type -> type.isInstance(value)))) {
            refuse(name);
        }
    }

    private void findEntities(@Nullable Object part) {
        if (part instanceof Actor actor) {
            onEntity.accept(actor);
        } else if (part != null && ValueType.BY_CLASS.containsKey(part.getClass())) {
            keepAsItIs(part);
        }
    }

    private void refuse(String type) {
        if (refusal == null) {
            refusal = blame() + " cannot be kept in a snapshot: it holds a " + type
                    + "; keep a collection of its own, numbers or text, and draw with world.random";
        }
    }

    private String blame() {
        return parent != null
                ? parent.blame(place)
                : variable != null ? "variable \"" + variable + "\" of " + owner : "a fact";
    }
}
