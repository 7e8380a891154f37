package dev.brawl.balance;

/**
 * Where and when to start a move so that it hits.
 *
 * @param near the least distance to the target at which all of it does
 * @param far the greatest
 * @param behind whether the attacker turns its back
 * @param jumpTime for a move in the air, the ticks from the jump to the move
 */
record Aim(int near, int far, boolean behind, int jumpTime) {
    /** About as far apart as two fighters stand. */
    static final int USUAL = 30;

    /** Room for a step that overshoots. */
    private static final int MARGIN = 4;

    static Aim at(int distance, int jumpTime) {
        return new Aim(Math.abs(distance), Math.abs(distance), distance < 0, jumpTime);
    }

    /** The same, without the distances at which it barely hits. */
    Aim narrowed() {
        int margin = Math.min(MARGIN, (far - near) / 2);
        return new Aim(near + margin, far - margin, behind, jumpTime);
    }

    /** The best distance; below zero if the target is to be behind. */
    int distance() {
        return Math.max(near, Math.min(far, USUAL)) * (behind ? -1 : 1);
    }

    Aim exactly() {
        return at(distance(), jumpTime);
    }
}
