package dev.brawl.scenario;

/** One of several equal parts of a run, numbered from 1. Scenarios are dealt out in turn, in the order of their files. */
public record Shard(int number, int count) {

    public static final Shard ALL = new Shard(1, 1);

    boolean holds(int position) {
        return position % count == number - 1;
    }
}
