package dev.brawl.stage;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Population;
import java.util.Arrays;
import java.util.Objects;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import lombok.experimental.Accessors;

/**
 * A list of entities for one search after another, good until one is removed. It holds their slots, because a reference
 * that is stored in a lasting list makes work for the collector.
 */
@RequiredArgsConstructor
final class Neighbours {
    private final Population population;
    private int[] slots = new int[8];

    @Getter
    @Accessors(fluent = true)
    private int size;

    Actor get(int index) {
        return Objects.requireNonNull(population.at(slots[index]));
    }

    void add(Actor actor) {
        if (size == slots.length) {
            slots = Arrays.copyOf(slots, 2 * size);
        }
        slots[size++] = actor.slot();
    }

    void sort() {
        if (size > 1) {
            Arrays.sort(slots, 0, size);
        }
    }

    void clear() {
        size = 0;
    }
}
