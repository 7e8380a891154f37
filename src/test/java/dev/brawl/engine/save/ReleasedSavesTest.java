package dev.brawl.engine.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.model.ModelText;
import dev.brawl.model.Models;
import dev.brawl.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Release 0.1.0 wrote the saves in {@code format-1}, and the chronicles beside them. Those in {@code format-2}, and
 * those that release 0.3.0 wrote in {@code format-3}, are of the same fights. A load refuses every name that it does not
 * know, so these fail if a stored name changes.
 */
class ReleasedSavesTest {
    /**
     * The variables of {@code internals} hold constants and values that are no part of the API. The {@code values} of
     * format 3 hold more constants than the chronicle, so another test reads them.
     */
    @ParameterizedTest
    @CsvSource({
        "1, brawl",
        "1, smart-bomb",
        "1, hosted",
        "1, values",
        "1, internals",
        "2, brawl",
        "2, smart-bomb",
        "2, hosted",
        "2, values",
        "2, internals",
        "3, brawl",
        "3, smart-bomb",
        "3, hosted",
        "3, internals"
    })
    void aSavedFightGoesOnAsItDidInTheFirstRelease(int format, String name) throws IOException {
        assertThat(comparable(Chronicle.of(save(format, name), SavedFights.isHosted(name))))
                .containsExactlyElementsOf(chronicleOf(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"brawl", "smart-bomb", "hosted"})
    void aFightThatIsSavedTodayGoesOnInTheSameWay(String name) throws IOException {
        assertThat(comparable(Chronicle.of(SavedFights.save(name), SavedFights.isHosted(name))))
                .containsExactlyElementsOf(chronicleOf(name));
    }

    /** The chronicles have the constants, whose lists may grow. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyKindOfValueComesBackEqual(int format) throws IOException {
        try (World world = Cast.stageWorld()) {
            world.restore(save(format, "values"));
            Map<String, List<?>> expected = SavedValues.of(world.find("one"), world.find("other"));
            assertThat(flat(expected.remove("constants")))
                    .containsAll(flat(world.getVars().get("constants")));
            assertThat(flat(expected.remove("attack types")))
                    .containsAll(flat(world.getVars().get("attack types")));
            assertThat(world.getVars()).containsAllEntriesOf(expected);
        }
    }

    @Test
    void theModelsInAVariableOfFormatOneAreWhole() throws IOException {
        try (World world = Cast.stageWorld()) {
            world.restore(save(1, "internals"));
            assertThat(((Models) world.getVars().get("models")).all()).containsExactlyElementsOf(Cast.MODELS.all());
            assertThat(Models.parse((ModelText) world.getVars().get("text"))
                            .get("imp")
                            .getHealth())
                    .isEqualTo(3);
        }
    }

    private static List<Object> flat(Object value) {
        return value instanceof Collection<?> all
                ? all.stream().flatMap(each -> flat(each).stream()).toList()
                : List.of(value);
    }

    private byte[] save(int format, String name) throws IOException {
        return read("format-" + format + "/" + name + ".save");
    }

    private List<String> chronicleOf(String name) throws IOException {
        return comparable(
                new String(read("format-1/" + name + ".txt"), UTF_8).lines().toList());
    }

    /** In the first release, a binding erased the vertical velocity. */
    private static List<String> comparable(List<String> chronicle) {
        return chronicle.stream()
                .map(line -> line.startsWith("bound ") ? line.replaceFirst(" VelocityY=\\S+", "") : line)
                .filter(line -> !line.equals("bound"))
                .toList();
    }

    private byte[] read(String resource) throws IOException {
        try (InputStream stream = getClass().getResourceAsStream(resource)) {
            return stream.readAllBytes();
        }
    }
}
