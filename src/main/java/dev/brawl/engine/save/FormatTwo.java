package dev.brawl.engine.save;

import dev.brawl.engine.dispatch.DeclaredTypes;
import dev.brawl.engine.dispatch.SavedFacts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The facts of a save of format 1 or 2, which holds each collection where it is used, and knows three kinds. */
@RequiredArgsConstructor
final class FormatTwo {
    private final ValueCodec codec;
    private final DeclaredTypes types;

    /** The declared objects first, and then the collections. */
    final List<Cell> cells = new ArrayList<>();

    /** The facts in the order of their insertion, then the declared objects that they hold. */
    record OldFacts(List<OldFact> facts, List<OldMatch> matches, boolean halted) {}

    /** The entry point is empty if it was derived, or is only held. */
    record OldFact(
            String type, String entryPoint, Map<String, @Nullable Object> fields, SavedFacts.@Nullable Span span) {}

    /** Its facts are indexes, or count from -1 down for the game's own. */
    record OldMatch(String rule, List<Long> facts, boolean pending, List<Object> derived) {}

    /** The declared object at this index. */
    record Reference(int index) {}

    /** Call this before {@link #read(Object)}. */
    SavedFacts read(OldFacts old) {
        for (OldFact fact : old.facts()) {
            Cell cell = add(CellKind.DECLARED);
            cell.detail = Objects.requireNonNull(fact.type());
            cell.fields = List.copyOf(fact.fields().keySet());
        }
        SortedMap<Long, SavedFacts.Fact> facts = new TreeMap<>();
        for (int i = 0; i < old.facts().size(); i++) {
            OldFact fact = old.facts().get(i);
            Cell cell = cells.get(i);
            cell.items = cell.fields.stream()
                    .map(field -> freeze(codec.read(fact.fields().get(field)), typeOf(fact, field)))
                    .toArray();
            if (!fact.entryPoint().isEmpty()) {
                facts.put((long) i, new SavedFacts.Fact(i, cell, fact.entryPoint(), fact.span()));
            }
        }
        List<SavedFacts.Match> matches = new ArrayList<>();
        Map<Object, Long> others = new HashMap<>();
        for (OldMatch match : old.matches()) {
            if (match.pending()) {
                matches.add(new SavedFacts.Match(match.rule(), List.copyOf(match.facts()), null, null));
            }
            for (Object stored : match.derived()) {
                Object value = read(stored);
                boolean declared = value instanceof Cell cell && cell.kind == CellKind.DECLARED;
                long id = declared
                        ? ((Cell) Objects.requireNonNull(value)).index
                        : others.computeIfAbsent(
                                stored, first -> (long) old.facts().size() + others.size());
                facts.put(
                        id,
                        new SavedFacts.Fact(
                                id,
                                value,
                                "",
                                declared ? old.facts().get((int) id).span() : null));
                matches.add(new SavedFacts.Match(match.rule(), List.copyOf(match.facts()), null, id));
            }
        }
        return new SavedFacts(List.copyOf(facts.values()), null, matches, null, List.of(), old.halted(), null);
    }

    /** A stored value, as a snapshot holds it. */
    @Nullable Object read(@Nullable Object stored) {
        return freeze(codec.read(stored), Object.class);
    }

    private Class<?> typeOf(OldFact fact, String field) {
        Class<?> type = types.find(fact.type());
        int place = type == null ? -1 : Layout.of(type).names().indexOf(field);
        return type == null || place < 0
                ? Object.class
                : Layout.of(type).fields().get(place).getType();
    }

    /** A deque was saved as a list, and a sorted set as a set. The field's type says what it must have been. */
    private @Nullable Object freeze(@Nullable Object value, Class<?> wanted) {
        CellKind saved = value == null ? null : CellKind.of(value);
        if (value == null || saved == null) {
            return value instanceof Reference reference ? cells.get(reference.index()) : value;
        }
        CellKind kind = wanted.isInstance(value) || saved == CellKind.ARRAY
                ? saved
                : Stream.of(CellKind.values())
                        .filter(each -> each.type != null && each.blank != null && wanted.isAssignableFrom(each.type))
                        .filter(each -> each.isMap() == saved.isMap())
                        .findFirst()
                        .orElse(saved);
        Cell cell = add(kind);
        cell.detail = kind == CellKind.ARRAY ? "long" : "";
        cell.items = Stream.of(saved.read(value))
                .map(item -> freeze(item, Object.class))
                .toArray();
        return cell;
    }

    private Cell add(CellKind kind) {
        Cell cell = new Cell(cells.size(), kind, null);
        cells.add(cell);
        return cell;
    }
}
