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

    /** Refuses a part that is not one of them. */
    public Shard {
        if (number < 1 || number > count) {
            throw new IllegalArgumentException("shards count from 1/n to n/n, so there is no " + number + "/" + count);
        }
    }

    boolean holds(int position) {
        return position % count == number - 1;
    }
}
