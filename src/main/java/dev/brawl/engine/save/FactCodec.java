package dev.brawl.engine.save;

import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.world.Entity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.Validate;
import org.jspecify.annotations.Nullable;

/** Turns the facts and the cells of one snapshot into the records of a saved game, or back. */
@RequiredArgsConstructor
final class FactCodec {
    private final ValueCodec codec;

    List<SavedWorld.Content> writeCells(List<Cell> cells) {
        return cells.stream().map(this::write).toList();
    }

    /** Call this first, since any other value may name a cell. */
    void readCells(List<SavedWorld.Content> contents) {
        for (SavedWorld.Content content : contents) {
            codec.cells.add(new Cell(codec.cells.size(), ValueCodec.constant(CellKind.class, content.kind()), null));
        }
        for (Cell cell : codec.cells) {
            SavedWorld.Content content = contents.get(cell.index);
            cell.detail = Objects.requireNonNull(content.detail());
            cell.fields = List.copyOf(content.fields());
            cell.items = content.items().stream().map(codec::read).toArray();
            Validate.isTrue(cell.kind != CellKind.DECLARED || cell.items.length == cell.fields.size());
        }
    }

    SavedWorld.Session write(SavedFacts facts, List<@Nullable Object> values) {
        List<Long> hosts = Objects.requireNonNull(facts.hostFacts());
        long[] ids = LongStream.concat(
                        facts.facts().stream().mapToLong(SavedFacts.Fact::id),
                        hosts.stream().mapToLong(id -> id))
                .sorted()
                .toArray();
        LongUnaryOperator place = id -> Arrays.binarySearch(ids, id);
        codec.holder = () -> "a fact that a rule has inserted";
        List<SavedWorld.SessionFact> saved = new ArrayList<>();
        for (SavedFacts.Fact fact : facts.facts()) {
            Object value = values.get(saved.size());
            saved.add(new SavedWorld.SessionFact(
                    place.applyAsLong(fact.id()),
                    codec.write(value),
                    isLiteral(value),
                    fact.entryPoint(),
                    fact.span()));
        }
        return new SavedWorld.Session(
                saved,
                hosts.stream().map(place::applyAsLong).toList(),
                facts.matches().stream().map(match -> match.renumbered(place)).toList(),
                Objects.requireNonNull(facts.rules()),
                facts.focus(),
                facts.halted());
    }

    /** The facts' objects are what a snapshot holds in their place. */
    SavedFacts read(SavedWorld.Session session) {
        List<SavedFacts.Fact> facts = new ArrayList<>();
        Set<Long> ids = new HashSet<>();
        session.hostFacts().forEach(id -> requireNew(id, ids));
        for (SavedWorld.SessionFact fact : session.facts()) {
            Object value = Objects.requireNonNull(codec.read(fact.value()));
            requireNew(fact.id(), ids);
            Validate.isTrue(!(value instanceof Entity), "an entity is no fact");
            Object object = fact.literal() ? ((String) value).intern() : value;
            facts.add(new SavedFacts.Fact(fact.id(), object, Objects.requireNonNull(fact.entryPoint()), fact.span()));
        }
        List<SavedFacts.Match> matches = session.matches().stream()
                .map(match -> new SavedFacts.Match(
                        Objects.requireNonNull(match.rule()),
                        List.copyOf(match.facts()),
                        match.variant(),
                        match.derived()))
                .toList();
        return new SavedFacts(
                facts,
                session.hostFacts(),
                matches,
                List.copyOf(session.rules()),
                List.copyOf(session.focus()),
                session.halted(),
                null);
    }

    private static void requireNew(long id, Set<Long> ids) {
        Validate.isTrue(id >= 0 && id < Integer.MAX_VALUE && ids.add(id), "two facts have one id");
    }

    @SuppressWarnings({"ReferenceEquality", "StringOperationCanBeSimplified"
    }) // Interning the text itself would make it one.
    private static boolean isLiteral(@Nullable Object value) {
        return value instanceof String text && new String(text.toCharArray()).intern() == text;
    }

    private SavedWorld.Content write(Cell cell) {
        if (cell.detail == null) {
            Object object = Objects.requireNonNull(cell.original);
            boolean sorted = cell.kind.name().startsWith("SORTED") || cell.kind == CellKind.PRIORITY_QUEUE;
            codec.holder = cell::blame;
            throw codec.unsavable("a " + object.getClass().getTypeName()
                    + (sorted ? " whose comparator is code" : cell.kind == CellKind.ENUM_MAP ? " with no key" : ""));
        }
        List<@Nullable Object> items = new ArrayList<>();
        codec.holder = () -> cell.blame(items.size());
        for (Object item : cell.items) {
            items.add(codec.write(item));
        }
        return new SavedWorld.Content(cell.kind.name(), cell.detail, cell.fields, items);
    }
}
