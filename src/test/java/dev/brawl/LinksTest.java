package dev.brawl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.support.TextFiles;
import dev.brawl.testing.Manual;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's links lead to files and headings that exist. Links to the web are not followed. */
class LinksTest {
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)]+)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

    static Stream<Path> pages() throws IOException {
        return Stream.concat(
                Stream.of(Path.of("CHANGELOG.md"), Path.of("examples/libgdx/README.md")), Manual.pages().stream());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void noLinkIsBroken(Path page) {
        assertThat(brokenLinks(page)).isEmpty();
    }

    @Test
    void theReadmeLeadsToEveryPage() throws IOException {
        assertThat(links(Manual.README).map(Path::of))
                .containsAll(Manual.pages().stream().skip(1).toList());
    }

    @Test
    void aMissingFileOrHeadingIsFound(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(
                folder.resolve("page.md"), "# A rule's turn\n[a](#a-rules-turn) [b](page.md#turn) [c](gone.md)\n");
        assertThat(brokenLinks(page)).containsExactly("page.md#turn", "gone.md");
    }

    private static List<String> brokenLinks(Path page) {
        return links(page).filter(link -> !leadsSomewhere(page, link)).toList();
    }

    private static Stream<String> links(Path page) {
        return LINK.matcher(prose(page)).results().map(link -> link.group(1));
    }

    private static boolean leadsSomewhere(Path page, String link) {
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
        return Files.exists(target) && (parts.length == 1 || anchors(target).anyMatch(parts[1]::equals));
    }

    /** As GitHub makes them. */
    private static Stream<String> anchors(Path page) {
        return HEADING.matcher(prose(page))
                .results()
                .map(heading -> heading.group(1)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'));
    }

    private static String prose(Path page) {
        return Manual.FENCE.matcher(TextFiles.read(page)).replaceAll("");
    }
}
