package dev.brawl.scenario.trace;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the way through a trace. A row is an entry's place in it, and -1 stands for none. */
public final class TraceIndex {
    private final List<TraceEntry> entries;
    private final int[] parents;
    private final Map<String, List<Integer>> bySubject = new HashMap<>();
    private final List<Integer> loads = new ArrayList<>();

    public TraceIndex(Trace trace) {
        entries = trace.entries();
        parents = new int[entries.size()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int row = 0; row < parents.length; row++) {
            while (!open.isEmpty()
                    && entry(open.element()).depth() >= entry(row).depth()) {
                open.pop();
            }
            parents[row] = open.isEmpty() ? -1 : open.element();
            open.push(row);
            String subject = what(row).subject();
            if (subject != null) {
                bySubject.computeIfAbsent(subject, first -> new ArrayList<>()).add(row);
            } else if (what(row) instanceof TraceEntry.Stepped stepped
                    && stepped.step().getName().equals("load")) {
                loads.add(row);
            }
        }
    }

    public int size() {
        return entries.size();
    }

    public TraceEntry entry(int row) {
        return entries.get(row);
    }

    public TraceEntry.What what(int row) {
        return entry(row).what();
    }

    /** The step, event or rule that it is a part of. */
    public int parent(int row) {
        return parents[row];
    }

    /** Those that it is a part of, innermost first. */
    public IntStream around(int row) {
        return IntStream.iterate(parent(row), each -> each >= 0, this::parent);
    }

    /** Its own parts, without theirs, in order. */
    public IntStream children(int row) {
        return IntStream.range(row + 1, size())
                .takeWhile(each -> entry(each).depth() > entry(row).depth())
                .filter(each -> parent(each) == row);
    }

    /** The rows between these two that pass the test, latest first. */
    public <T extends TraceEntry.What> IntStream back(int before, int after, Class<T> kind, Predicate<T> test) {
        return IntStream.iterate(before - 1, row -> row > after, row -> row - 1).filter(row -> is(row, kind, test));
    }

    /** The same, earliest first. */
    public <T extends TraceEntry.What> IntStream forward(int after, int before, Class<T> kind, Predicate<T> test) {
        return IntStream.range(after + 1, before).filter(row -> is(row, kind, test));
    }

    /** The rows between these two that are about this entity, or about {@code world}, latest first. */
    public IntStream about(String subject, int before, int after) {
        return latestFirst(bySubject.getOrDefault(subject, List.of()), before).takeWhile(row -> row > after);
    }

    /** The latest {@code load} step before this row. */
    public int lastLoad(int before) {
        return latestFirst(loads, before).findFirst().orElse(-1);
    }

    private static IntStream latestFirst(List<Integer> rows, int before) {
        int found = Collections.binarySearch(rows, before);
        return IntStream.iterate(found < 0 ? -found - 2 : found - 1, i -> i >= 0, i -> i - 1)
                .map(rows::get);
    }

    /** The latest row before this one that passes the test. */
    public <T extends TraceEntry.What> int last(int before, Class<T> kind, Predicate<T> test) {
        return back(before, -1, kind, test).findFirst().orElse(-1);
    }

    /** The row of the step with this index. */
    public int step(int index) {
        return last(size(), TraceEntry.Stepped.class, each -> each.step().getIndex() == index);
    }

    public <T extends TraceEntry.What> boolean is(int row, Class<T> kind, Predicate<T> test) {
        return row >= 0 && kind.isInstance(what(row)) && test.test(kind.cast(what(row)));
    }
}
