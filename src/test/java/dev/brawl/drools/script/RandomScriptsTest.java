package dev.brawl.drools.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.model.Models;
import dev.brawl.world.World;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RandomScriptsTest {
    private static final int FIRST = Integer.getInteger("scripts.from", 0);
    private static final int COUNT = Integer.getInteger("scripts", 25);

    /** The dynamic arithmetic is what the recorded scenarios hold against OpenBOR. */
    @Test
    void typingAScriptChangesNoResult() {
        Models models = Models.parse(IntStream.range(FIRST, FIRST + COUNT)
                .boxed()
                .flatMap(seed -> Stream.of(model(seed, false), model(seed, true)))
                .toArray(String[]::new));
        RuleBook book = RuleBook.builder().build().withScripts(models);
        assertThat(book.warnings()).isEmpty();
        Set<Class<?>> types = new HashSet<>();
        try (World world = book.newWorld(models)) {
            for (int seed = FIRST; seed < FIRST + COUNT; seed++) {
                Map<String, Object> typed =
                        world.spawn("false" + seed, 100, 0, 200).getVars();
                Map<String, Object> dynamic =
                        world.spawn("true" + seed, 100, 0, 200).getVars();
                assertThat(withoutSignedZero(typed)).as(model(seed, false)).isEqualTo(withoutSignedZero(dynamic));
                typed.values().forEach(value -> types.add(value.getClass()));
            }
        }
        assertThat(types).contains(Integer.class, Double.class);
    }

    private static Map<String, Object> withoutSignedZero(Map<String, Object> values) {
        Map<String, Object> plain = new HashMap<>(values);
        plain.replaceAll((name, value) -> value.equals(-0.0) ? 0.0 : value);
        return plain;
    }

    private static String model(int seed, boolean dynamic) {
        return "name " + dynamic + seed + "\ntype enemy\nhealth 9\nonspawnscript @script\n"
                + new RandomScript(seed, dynamic).write() + "@end_script\nanim idle\nframe none\n";
    }
}
