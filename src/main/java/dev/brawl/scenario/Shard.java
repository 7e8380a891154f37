package dev.brawl.scenario;

/**
 * One of several equal parts of a run. Scenarios are dealt out in turn, in the order of their files.
 *
 * @param number which part, from 1
 * @param count how many there are
 */
public record Shard(int number, int count) {
    /** The whole run. */
    public static final Shard ALL = new Shard(1, 1);

    boolean holds(int position) {
        return position % count == number - 1;
    }
}
