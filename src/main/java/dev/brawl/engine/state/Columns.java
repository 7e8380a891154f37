package dev.brawl.engine.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Things by the stretch of x that they take up, so that a look-up sees only its neighbours. */
final class Columns<T> {
    private static final int CELL_BITS = 6;

    /** Cells share columns by the low bits of their number, so a column may also hold things that are far away. */
    private static final int COUNT = 1024;

    private final List<T> none = new ArrayList<>(0);

    /** Empty until the first thing is added. */
    private List<T>[] columns = newColumns(0);

    private int size;

    static int cellOf(double x) {
        return (int) x >> CELL_BITS;
    }

    /** The last cell of a stretch that needs a visit: later ones would repeat its columns. */
    static int lastCell(int first, double x) {
        return Math.min(cellOf(x), first + COUNT - 1);
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** What may lie in this cell, in the order in which it was added. */
    List<T> at(int cell) {
        return size == 0 ? none : columns[cell & (COUNT - 1)];
    }

    @SuppressWarnings("ReferenceEquality")
    void add(T thing, int first, int last) {
        if (columns.length == 0) {
            columns = newColumns(COUNT);
            Arrays.fill(columns, none);
        }
        for (int cell = first; cell <= last; cell++) {
            int column = cell & (COUNT - 1);
            if (columns[column] == none) {
                columns[column] = new ArrayList<>(2);
            }
            columns[column].add(thing);
        }
        size++;
    }

    void remove(T thing, int first, int last) {
        for (int cell = first; cell <= last; cell++) {
            at(cell).remove(thing);
        }
        size--;
    }

    void clear() {
        if (size > 0) {
            Arrays.fill(columns, none);
            size = 0;
        }
    }

    @SuppressWarnings("unchecked") // An array cannot name its type arguments.
    private static <T> List<T>[] newColumns(int count) {
        return (List<T>[]) new List<?>[count];
    }
}
