package dev.brawl.world;

/** Sums that stop at the limits of an int. Real models have the greatest health and force that an int holds. */
public final class Saturating {
    private Saturating() {}

    /** The nearest int. */
    public static int narrow(long value) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value));
    }

    /** The int nearest to a + b. */
    public static int add(int a, int b) {
        return narrow((long) a + b);
    }

    /** The int nearest to a - b. */
    public static int subtract(int a, int b) {
        return narrow((long) a - b);
    }

    /** The long nearest to a + b. */
    public static long addLongs(long a, long b) {
        long sum = a + b;
        return (sum < a) == (b < 0) ? sum : b < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
}
