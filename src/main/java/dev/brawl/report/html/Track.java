package dev.brawl.report.html;

import java.util.Arrays;

/** One whole number over time, run-length encoded by its change per tick. A rest or a steady motion costs two numbers. */
final class Track {
    /** A step, then how many ticks it is taken on, and so on. */
    private long[] runs = new long[4];

    private int size;
    private long value;

    /** Adds the next tick's value, and returns whether that began a run. */
    boolean add(long next) {
        long step = next - value;
        value = next;
        if (size > 0 && runs[size - 2] == step) {
            runs[size - 1]++;
            return false;
        }
        if (size == runs.length) {
            runs = Arrays.copyOf(runs, size * 2);
        }
        runs[size++] = step;
        runs[size++] = 1;
        return true;
    }

    long[] runs() {
        return Arrays.copyOf(runs, size);
    }
}
