package dev.brawl.drools;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.brawl.model.BadInputException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PackLimitsTest {
    static Stream<Arguments> packs() {
        return Stream.of(
                arguments(
                        "test.drl:4001: error: this pack has more than 4,000 rules",
                        times(4001, "rule r# when then end\n")),
                arguments("more than 2,000,000 characters", "no rule at all\n".repeat(150_000)),
                arguments(
                        "test.drl:1002: error: this is longer than 1,000 statements",
                        "rule r when Spawned() then\n" + times(1001, "world.cue(\"#\");\n") + "end"),
                arguments(
                        "more than 256 ways",
                        "rule r when Spawned() " + times(40, "(Entity(mp == #) or Entity(dead)) ") + "then end"),
                arguments(
                        "more than 20 variables",
                        "rule r when Spawned(" + times(21, "$v# : tick, ") + "tick > 0) then world.cue("
                                + times(21, "$v# + ") + "\"\"); end"),
                arguments(
                        "too long to compile",
                        "rule r when Spawned(" + times(20_000, "tick == # || ") + "true) then end"),
                arguments("test.drl:1", "/* never closed ".repeat(50_000)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("packs")
    void aPackPastALimitIsRefused(String message, String drl) {
        assertThatThrownBy(() -> Fight.bookOf(drl))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private static String times(int count, String text) {
        return IntStream.range(0, count)
                .mapToObj(i -> text.replace("#", "" + i))
                .collect(joining());
    }
}
