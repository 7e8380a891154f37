package dev.brawl.engine.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Release 0.1.0 wrote the saves in {@code format-1}, and the chronicles beside them. */
class ReleasedSavesTest {
    private static final List<String> NAMES = Fixtures.NAMES;

    @ParameterizedTest
    @FieldSource("NAMES")
    void aFightOfFormatOneGoesOnAsItDidInItsRelease(String name) throws IOException {
        assertThat(Chronicle.of(read("format-1/" + name + ".save"), Fixtures.isHosted(name)))
                .containsExactlyElementsOf(chronicleOf(name));
    }

    @ParameterizedTest
    @FieldSource("NAMES")
    void aFightThatIsSavedTodayGoesOnInTheSameWay(String name) throws IOException {
        assertThat(Chronicle.of(Fixtures.save(name), Fixtures.isHosted(name)))
                .containsExactlyElementsOf(chronicleOf(name));
    }

    /** Its variables hold constants and values that are no part of the API. */
    @Test
    void aSaveOfFormatOneThatHoldsInternalsOpens() throws IOException {
        assertThat(Chronicle.of(read("format-1/internals.save"), false))
                .containsExactlyElementsOf(chronicleOf("internals"));
    }

    @Test
    void everyKindOfValueComesBackEqual() throws IOException {
        try (World world = Cast.stageWorld()) {
            world.restore(read("format-1/values.save"));
            assertThat(world.getVars()).containsAllEntriesOf(Keepsakes.of(world.find("one"), world.find("other")));
        }
    }

    private List<String> chronicleOf(String name) throws IOException {
        return new String(read("format-1/" + name + ".txt"), UTF_8).lines().toList();
    }

    private byte[] read(String resource) throws IOException {
        try (InputStream stream = getClass().getResourceAsStream(resource)) {
            return stream.readAllBytes();
        }
    }
}
