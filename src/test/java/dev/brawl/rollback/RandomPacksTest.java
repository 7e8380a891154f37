package dev.brawl.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The sync test, on packs with facts, collections, queries and accumulates. {@code -Dpacks=1000} tries more. */
class RandomPacksTest {
    static LongStream seeds() {
        // In seed 74, a list changes with no update, and gains a copy of an element from which a fact was derived.
        return LongStream.concat(
                LongStream.of(74), LongStream.range(Long.getLong("firstPack", 0), Long.getLong("packs", 12)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noBreakChangesAFight(long seed) {
        assertThat(Twins.assertSame(RandomPack.of(seed), 40, seed, Twins.Break.values()))
                .isNotEmpty();
    }
}
