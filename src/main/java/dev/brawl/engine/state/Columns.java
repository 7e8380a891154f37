package dev.brawl.engine.state;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Things by the cells of the floor that they take up, so that a look-up sees only its neighbours. Cells share a limited
 * number of columns, so a column may also hold things that are far away.
 */
@RequiredArgsConstructor
final class Columns<T> {
    /** A cell is at least 64 wide. */
    static final int NARROWEST = 6;

    /** It is 256 deep, so most stages have one row of them. */
    private static final int ROW_BITS = 8;

    /** How many columns apart two rows start. */
    private static final int ROW_STEP = 40_503;

    private static final int FEWEST_COLUMNS = 1024;
    private static final int COLUMNS_PER_THING = 4;

    /** A thing, and its first and last cells along x and z. */
    @RequiredArgsConstructor
    static final class Entry<T> {
        final T thing;
        private final int left;
        private final int right;
        private final int far;
        private final int near;
    }

    private final int widthBits;
    private final Entry<T>[] none = newColumn();

    /** Empty until the first thing is added. */
    private Entry<T>[][] columns = newColumns(0);

    private int size;

    /** For things that never move. A cell is about as wide as they are, and a column keeps their order. */
    static <T> Columns<T> of(List<T> things, Function<T, Bounds> boundsOf) {
        double[] widths = things.stream()
                .map(boundsOf)
                .mapToDouble(bounds -> bounds.right() - bounds.left())
                .sorted()
                .toArray();
        int usual = things.isEmpty() ? 0 : Math.getExponent(widths[widths.length / 2]);
        Columns<T> columns = new Columns<>(Math.max(NARROWEST, Math.min(Integer.SIZE - 1, usual - 2)));
        columns.makeRoom(things.size());
        things.forEach(thing -> {
            Bounds bounds = boundsOf.apply(thing);
            columns.move(null, thing, bounds.left(), bounds.right(), bounds.far(), bounds.near());
        });
        return columns;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** What may lie at this point. */
    Entry<T>[] at(double x, double z) {
        return in(cellOf(x), rowOf(z));
    }

    Entry<T>[] in(int cell, int row) {
        return size == 0 ? none : columns[indexOf(cell, row)];
    }

    /** The last cell of a stretch that needs a visit: later ones would repeat its columns. */
    int lastCell(int first, double x) {
        return Math.min(cellOf(x), first + columns.length - 1);
    }

    /** Puts a thing between these x and z. Takes its last entry, if it has one, and returns its new one. */
    Entry<T> move(@Nullable Entry<T> old, T thing, double fromX, double toX, double fromZ, double toZ) {
        int left = cellOf(fromX);
        int right = cellOf(toX);
        int far = rowOf(fromZ);
        int near = rowOf(toZ);
        if (old != null && old.left == left && old.right == right && old.far == far && old.near == near) {
            return old;
        }
        remove(old);
        makeRoom(++size);
        Entry<T> entry = new Entry<>(thing, left, right, far, near);
        list(entry);
        return entry;
    }

    void clear() {
        if (size > 0) {
            Arrays.fill(columns, none);
            size = 0;
        }
    }

    void remove(@Nullable Entry<T> entry) {
        if (entry != null) {
            forEachColumn(entry, index -> columns[index] = ArrayUtils.removeElement(columns[index], entry));
            size--;
        }
    }

    private void list(Entry<T> entry) {
        forEachColumn(entry, index -> columns[index] = ArrayUtils.add(columns[index], entry));
    }

    private void forEachColumn(Entry<T> entry, IntConsumer action) {
        if ((entry.right - entry.left + 1L) * (entry.near - entry.far + 1L) >= columns.length) {
            IntStream.range(0, columns.length).forEach(action);
            return;
        }
        for (int row = entry.far; row <= entry.near; row++) {
            for (int cell = entry.left; cell <= entry.right; cell++) {
                action.accept(indexOf(cell, row));
            }
        }
    }

    private void makeRoom(int things) {
        int needed = things * COLUMNS_PER_THING;
        if (needed > columns.length) {
            List<Entry<T>> entries =
                    Arrays.stream(columns).flatMap(Arrays::stream).distinct().toList();
            columns = newColumns(Math.max(FEWEST_COLUMNS, 2 * Integer.highestOneBit(needed)));
            Arrays.fill(columns, none);
            entries.forEach(this::list);
        }
    }

    private int indexOf(int cell, int row) {
        return (cell + row * ROW_STEP) & (columns.length - 1);
    }

    int cellOf(double x) {
        return (int) x >> widthBits;
    }

    static int rowOf(double z) {
        return (int) z >> ROW_BITS;
    }

    @SuppressWarnings("unchecked") // An array cannot name its type arguments.
    private static <T> Entry<T>[][] newColumns(int count) {
        return (Entry<T>[][]) new Entry<?>[count][];
    }

    @SuppressWarnings("unchecked") // The same.
    private static <T> Entry<T>[] newColumn() {
        return (Entry<T>[]) new Entry<?>[0];
    }
}
