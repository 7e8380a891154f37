package dev.brawl.engine.state;

import lombok.AllArgsConstructor;

/** SplitMix64. The JDK's generators hide their state, which a snapshot has to copy. */
@AllArgsConstructor
public final class Dice {
    public long state;

    /** From 0 up to, and not including, 1. */
    public double fraction() {
        return (next() >>> 11) * 0x1.0p-53;
    }

    public int between(int min, int max) {
        if (min > max) {
            throw new IllegalArgumentException("random(" + min + ", " + max + "): the minimum is above the maximum");
        }
        return (int) (min + Long.remainderUnsigned(next(), (long) max - min + 1));
    }

    /** Runs the work, puts back the numbers that it drew, and returns whether there were any. */
    public boolean isUsedBy(Runnable work) {
        long before = state;
        try {
            work.run();
            return state != before;
        } finally {
            state = before;
        }
    }

    private long next() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
