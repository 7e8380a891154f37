package dev.brawl.scenario;

import java.util.List;
import java.util.stream.IntStream;

/** One of several equal parts of a run, numbered from 1. Scenarios are dealt out in turn, in the order of their files. */
public record Shard(int number, int count) {

    public static final Shard ALL = new Shard(1, 1);

    /** As on the command line. */
    @Override
    public String toString() {
        return number + "/" + count;
    }

    boolean holds(int position) {
        return position % count == number - 1;
    }

    /** Its part of these items. */
    public <T> List<T> of(List<T> items) {
        return IntStream.range(0, items.size())
                .filter(this::holds)
                .mapToObj(items::get)
                .toList();
    }
}
