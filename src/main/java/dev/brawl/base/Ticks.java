package dev.brawl.base;

/** Conversions from the units of model files to the ticks of the clock. */
public final class Ticks {
    public static final int PER_SECOND = 200;

    private Ticks() {}

    public static int ofSeconds(float seconds) {
        return (int) (seconds * PER_SECOND);
    }

    public static int ofHundredths(int hundredths) {
        return (int) (hundredths * (PER_SECOND / 100.0));
    }

    /** So many ticks in milliseconds. */
    public static long millis(int ticks) {
        return ticks * 1000L / PER_SECOND;
    }
}
