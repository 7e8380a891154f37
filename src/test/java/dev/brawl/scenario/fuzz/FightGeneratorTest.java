package dev.brawl.scenario.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FightGeneratorTest {
    private final FightSetup setup = FightSetup.builtIn();

    @Test
    void fightsUseEveryKindOfStep() throws IOException {
        Set<String> kinds = new HashSet<>(JsonParser.parseString(Files.readString(Path.of("docs/scenario.schema.json")))
                .getAsJsonObject()
                .getAsJsonObject("properties")
                .getAsJsonObject("steps")
                .getAsJsonObject("items")
                .getAsJsonArray("anyOf")
                .get(0)
                .getAsJsonObject()
                .getAsJsonObject("properties")
                .keySet());
        kinds.removeAll(Set.of("expect", "repeat", "load", "call"));
        assertThat(LongStream.range(0, 200)
                        .boxed()
                        .flatMap(seed -> FightGenerator.fight(setup, seed).steps().stream())
                        .map(Fight::kind)
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(kinds);
    }

    @Test
    void aSeedGivesOneFight() {
        assertThat(FightGenerator.fight(setup, 7)).isEqualTo(FightGenerator.fight(FightSetup.builtIn(), 7));
        assertThat(FightGenerator.fight(setup, 7).steps())
                .isNotEqualTo(FightGenerator.fight(setup, 8).steps());
    }
}
