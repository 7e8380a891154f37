package dev.brawl.testing;

import dev.brawl.support.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** README.md and the pages under docs/. */
public final class Manual {
    public static final Path README = Path.of("README.md");
    public static final Pattern FENCE = Pattern.compile("(?ms)^( *)```([^\\n]*)\\n(.*?)^ *```");

    /** A fenced block. Its info is the words after the opening fence, such as {@code drl file=boss.drl}. */
    public record Block(String place, List<String> info, String text) {
        public String language() {
            return info.get(0);
        }

        public Optional<Path> fileIn(Path folder) {
            return info.stream()
                    .filter(word -> word.startsWith("file="))
                    .map(word -> folder.resolve(word.substring(5)))
                    .findFirst();
        }
    }

    private Manual() {}

    /** The README comes first. */
    public static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
            return Stream.concat(Stream.of(README), docs.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    public static List<Block> blocks(Path page) {
        String text = TextFiles.read(page).replace("\r\n", "\n");
        return FENCE.matcher(text)
                .results()
                .map(fence -> new Block(
                        page + ":" + text.substring(0, fence.start(3)).lines().count(),
                        List.of(fence.group(2).strip().split(" +")),
                        fence.group(3).replaceAll("(?m)^" + fence.group(1), "")))
                .toList();
    }
}
