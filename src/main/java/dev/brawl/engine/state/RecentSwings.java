package dev.brawl.engine.state;

/** The last four swings that hit an entity, newest first; 0 stands for none. */
public record RecentSwings(long first, long second, long third, long fourth) {
    public static final RecentSwings NONE = new RecentSwings(0, 0, 0, 0);

    /** Hosts may number each attacker's swings separately, so the attacker is part of the key. */
    public static long key(Actor attacker, int attackId) {
        return (long) attacker.serial << Integer.SIZE | Integer.toUnsignedLong(attackId);
    }

    public boolean contains(long key) {
        return key == first || key == second || key == third || key == fourth;
    }

    @SuppressWarnings("ArgumentSelectionDefectChecker") // Each swing does move down one place.
    public RecentSwings with(long key) {
        return new RecentSwings(key, first, second, third);
    }
}
