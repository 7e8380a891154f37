package dev.brawl.engine.save;

import dev.brawl.base.Names;
import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.TimerQueue;
import dev.brawl.event.Mark;
import dev.brawl.model.Model;
import dev.brawl.world.Entity;
import java.lang.reflect.RecordComponent;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import lombok.SneakyThrows;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** All that a snapshot holds, as a text for each path, such as {@code hero.vars.bag[2]}. */
final class StateText {
    private static final ClassValue<RecordComponent[]> PARTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    /** The paths into a long chain of objects start again from the number of an object. */
    private static final int LONGEST_PATH = 200;

    private static final int LONGEST_TEXT = 80;

    /** The lines of each entity, and then those of the world and of the facts, under their names. */
    private final Map<String, Map<String, String>> parts = new LinkedHashMap<>();

    private final Map<Cell, String> paths = new HashMap<>();
    private final Deque<Map.Entry<Cell, Map<String, String>>> open = new ArrayDeque<>();
    private Map<String, String> lines = new LinkedHashMap<>();

    private StateText(WorldSnapshot snapshot) {
        begin("world");
        add("world", snapshot.progress());
        add("world.smartBomber", snapshot.smartBomber());
        addFacts(snapshot);
        addVariables("world.vars", snapshot.variables());
        for (int i = 0; i < snapshot.timers().size(); i++) {
            TimerQueue.Timer timer = snapshot.timers().get(i);
            String owner = timer.owner() == null ? "the world" : timer.owner().getId();
            lines.put("timers[" + i + "]", "\"" + timer.name() + "\" of " + owner + " at tick " + timer.dueTime());
        }
        snapshot.carried()
                .forEach((name, bytes) ->
                        lines.put("carried." + name, HexFormat.of().formatHex(bytes)));
        snapshot.entities().forEach(this::addEntity);
        while (!open.isEmpty()) {
            lines = open.peek().getValue();
            addItems(open.pop().getKey());
        }
    }

    /** One line for each value that differs, or for each entity that only one of them has. */
    static List<String> differences(WorldSnapshot one, WorldSnapshot other) {
        Map<String, Map<String, String>> these = new StateText(one).parts;
        Map<String, Map<String, String>> those = new StateText(other).parts;
        List<String> differences = new ArrayList<>();
        for (String part : union(these, those)) {
            Map<String, String> mine = these.get(part);
            Map<String, String> theirs = those.get(part);
            if (mine == null || theirs == null) {
                differences.add(part + (mine == null ? ": none -> exists" : ": exists -> none"));
                continue;
            }
            for (String path : union(mine, theirs)) {
                String before = mine.getOrDefault(path, "none");
                String after = theirs.getOrDefault(path, "none");
                if (!before.equals(after)) {
                    differences.add(path + ": " + shorten(before, after) + " -> " + shorten(after, before));
                }
            }
        }
        return List.copyOf(differences);
    }

    static RecordComponent[] partsOf(Class<?> record) {
        return PARTS.get(record);
    }

    private static Set<String> union(Map<String, ?> one, Map<String, ?> other) {
        Set<String> keys = new LinkedHashSet<>(one.keySet());
        keys.addAll(other.keySet());
        return keys;
    }

    /** A long text is shown around the place where it parts from the other. */
    private static String shorten(String text, String other) {
        int from = Math.max(0, StringUtils.indexOfDifference(text, other) - LONGEST_TEXT / 4);
        return StringUtils.abbreviate(text, from, LONGEST_TEXT);
    }

    private void begin(String part) {
        lines = parts.computeIfAbsent(part, name -> new LinkedHashMap<>());
    }

    private void addFacts(WorldSnapshot snapshot) {
        SavedFacts facts = snapshot.facts();
        for (int i = 0; i < facts.facts().size(); i++) {
            SavedFacts.Fact fact = facts.facts().get(i);
            String path = "facts[" + i + "]";
            add(path, snapshot.factValues().get(i));
            if (!fact.entryPoint().equals("DEFAULT")) {
                lines.put(path + " from", fact.entryPoint().isEmpty() ? "insertLogical" : fact.entryPoint());
            }
            if (fact.span() != null) {
                lines.put(
                        path + " time",
                        fact.span().start() + " ms, for " + fact.span().duration());
            }
        }
        int number = 0;
        for (SavedFacts.Match match : snapshot.matchesByPlace()) {
            String state = match.derived() == null ? " has yet to fire" : " has derived facts[" + match.derived() + "]";
            lines.put("matches[" + number++ + "]", match.rule() + " on " + match.facts() + match.variant() + state);
        }
        lines.put("world.focus", facts.focus().toString());
        lines.put("world.halted", String.valueOf(facts.halted()));
    }

    private void addEntity(WorldSnapshot.EntityCopy entity) {
        Actor actor = entity.actor();
        String id = entity.slot() < 0 ? actor.getId() + " (removed, number " + actor.serial + ")" : actor.getId();
        begin("entity " + id);
        add(id + ".model", actor.origin);
        add(id + ".serial", actor.serial);
        add(id + ".slot", entity.slot());
        add(id + ".leaving", entity.leaving());
        for (Mark mark : Mark.values()) {
            add(id + "." + mark, (entity.values().marks & mark.bit()) != 0);
        }
        SnapshotCodec.SAVED.forEach(
                property -> add(id + "." + property, entity.values().get(property)));
        addVariables(id + ".vars", entity.variables());
        add(id + ".player", entity.player());
    }

    private void addVariables(String path, Map<?, ?> variables) {
        variables.forEach((name, value) -> add(path + "." + name, value));
        lines.put(path, variables.keySet().toString());
    }

    private void addItems(Cell cell) {
        String path = Objects.requireNonNull(paths.get(cell));
        int step = cell.kind.isMap() ? 2 : 1;
        List<Integer> places = IntStream.iterate(0, i -> i < cell.items.length, i -> i + step)
                .boxed()
                .toList();
        if (cell.kind.isHashOrdered()) {
            places = CellKind.byText(places, i -> cell.items[i] instanceof Cell key ? key.index : cell.items[i]);
        }
        for (int n = 0; n < places.size(); n++) {
            int i = places.get(n);
            String item = cell.kind == CellKind.DECLARED ? path + "." + cell.fields.get(i) : path + "[" + n + "]";
            if (cell.kind.isMap()) {
                add(item + " key", cell.items[i]);
            }
            add(item, cell.items[i + step - 1]);
        }
    }

    @SneakyThrows(ReflectiveOperationException.class)
    private void add(String path, @Nullable Object value) {
        ValueType known = value == null ? null : ValueType.BY_CLASS.get(value.getClass());
        if (value instanceof Cell cell) {
            String first = paths.putIfAbsent(cell, path.length() > LONGEST_PATH ? "object " + cell.index : path);
            lines.put(path, first != null ? "the same object as " + first : "a " + kindOf(cell));
            if (first == null) {
                open.add(Map.entry(cell, lines));
            }
        } else if (value != null && known != null && !known.parts().isEmpty()) {
            ValueCodec.pairs(Arrays.asList(known.itemsOf(value))).forEach((name, part) -> add(path + "." + name, part));
        } else if (value instanceof Map<?, ?> map) {
            addVariables(path, map);
        } else if (value instanceof Collection<?> elements) {
            Object[] all = elements.toArray();
            IntStream.range(0, all.length).forEach(i -> add(path + "[" + i + "]", all[i]));
        } else if (value instanceof Record && value.getClass().getEnclosingClass() == SavedWorld.class) {
            for (RecordComponent part : partsOf(value.getClass())) {
                add(path + "." + part.getName(), part.getAccessor().invoke(value));
            }
        } else if (value != null) {
            lines.put(path, textOf(value));
        }
    }

    private static String kindOf(Cell cell) {
        String kind = Names.fold(cell.kind.name()).replace('_', ' ');
        boolean plain = cell.kind.isHashOrdered() || cell.detail == null || cell.detail.isEmpty();
        return cell.kind == CellKind.DECLARED ? cell.typeName() : plain ? kind : kind + " (" + cell.typeName() + ")";
    }

    private static String textOf(Object value) {
        if (value instanceof String text) {
            return '"' + text + '"';
        } else if (value instanceof Model model && !model.getChanges().isEmpty()) {
            return model + " with " + new TreeMap<>(model.getChanges());
        } else if (value instanceof Long number) {
            return number + "L";
        }
        boolean spelt = Freezer.isPlain(value)
                || Checksum.isSpelt(value)
                || value instanceof Entity
                || value instanceof Enum
                || ValueType.BY_CLASS.containsKey(value.getClass());
        return spelt ? value.toString() : "an object of the game's";
    }
}
