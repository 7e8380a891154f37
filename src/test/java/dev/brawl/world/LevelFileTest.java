package dev.brawl.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.model.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelFileTest {
    @TempDir
    Path folder;

    @Test
    void itsThreeKindsOfLineBecomeTerrain() throws IOException {
        WorldSettings settings = read("""
                \uFEFFWALL\t150 232 30 0 70 40 72 200 3 # a corner\r
                spawn thug\r
                wall 0 200 0 0 10.5 10.5 20 30 the kerb
                hole 20 232 0 -5 40 45 72
                basemap 230 232 41 72 0 40 260
                @script
                wall = 1;
                @end_script
                """);

        assertThat(settings.getWalls())
                .containsExactly(new Wall(180, 160, 40, 72, 200, -30, -30, 3), new Wall(0, 180, 10.5, 20, 30));
        assertThat(settings.getPits()).containsExactly(new Pit(20, 160, 40, 72, -5, 5, 0, 0));
        assertThat(settings.getBasemaps()).containsExactly(new Basemap(230, 160, 41, 72, 0, 40, 260));
    }

    @Test
    void linesWithoutSizeCoverNothing() throws IOException {
        assertThat(read("hole 843 159\nwall -1 1 0 0\nwall 10 200 0 0 50 50 0 30"))
                .isEqualTo(WorldSettings.DEFAULT);
    }

    @Test
    void tooManyLinesAreRefused() {
        assertThatThrownBy(() -> read("wall 10 200 0 0 50 50 20 30\n".repeat(10_001)))
                .hasMessageContaining("street.txt:10001: error: more than 10000 walls");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "wall | \"wall\" is missing its x",
                "wall 100 200 | is missing its upper left",
                "wall 100 200 0 0 50 50 40 | is missing its height",
                "wall 100 200 0 0 5O 50 40 30 | the upper right of \"wall\" must be a number, not \"5O\"",
                "wall 100 200 0 0 50 50 40 30 1x | the type of",
                "wall 100 200 0 0 50 50 -40 30 | the depth of \"wall\" cannot be below 0",
                "wall\u00a0100\u00a0200 | a no-break space",
                "hole 100 deep | the z of \"hole\" must be a number",
                "hole 100 200 0 0 50,5 50 40 | not \"50,5\"",
                "basemap 100 200 50 40 0 | is missing its right height",
                "basemap 100 200 -50 40 0 9 | the width of \"basemap\" cannot be below 0"
            })
    void aMalformedLineHasItsFileAndLine(String line, String message) {
        assertThatThrownBy(() -> read("order a\n\n" + line))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("street.txt:3: error: ", message);
    }

    private WorldSettings read(String text) throws IOException {
        return WorldSettings.builder()
                .level(Files.writeString(folder.resolve("street.txt"), text))
                .build();
    }
}
