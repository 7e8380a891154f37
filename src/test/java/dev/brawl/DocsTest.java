package dev.brawl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.cli.Brawl;
import dev.brawl.model.BadInputException;
import dev.brawl.report.FailureText;
import dev.brawl.report.Style;
import dev.brawl.scenario.Suite;
import dev.brawl.support.TextFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the examples of README.md and docs/. Each page has an empty folder, and its fenced blocks are taken in order.
 *
 * <ul>
 *   <li>A block marked {@code file=NAME} is saved there, for the blocks after it.
 *   <li>A {@code drl} or {@code dslr} block must compile, and a {@code yaml} block with a scenario must pass. With
 *       {@code fails} it must not; with {@code fragment} it is not tried.
 *   <li>In a {@code console} block, each {@code $ brawl} line is run and must print the lines below it, in which
 *       {@code ...} stands for any text or, alone, for any lines.
 * </ul>
 */
class DocsTest {
    private static final Pattern FENCE = Pattern.compile("(?ms)^( *)```([^\\n]*)\\n(.*?)^ *```");
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    @TempDir
    static Path folders;

    private record Block(String place, List<String> info, String text, Path folder) {
        String language() {
            return info.get(0);
        }

        Optional<Path> file() {
            return info.stream()
                    .filter(word -> word.startsWith("file="))
                    .map(word -> folder.resolve(word.substring(5)))
                    .findFirst();
        }

        boolean isRules() {
            return List.of("drl", "dslr").contains(language());
        }

        boolean isScenario() {
            return language().equals("yaml") && text.lines().anyMatch(line -> line.startsWith("scenario:"));
        }

        boolean isTried() {
            return !info.contains("fragment")
                    && (isRules() || isScenario() || language().equals("console"));
        }
    }

    @TestFactory
    Stream<DynamicTest> examples() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            for (Block block : blocks(page)) {
                if (block.isTried() || block.file().isPresent()) {
                    tests.add(DynamicTest.dynamicTest(block.place, () -> check(block)));
                }
            }
        }
        assertThat(tests).isNotEmpty();
        return tests.stream();
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md")).filter(Files::exists), docs.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    private static List<Block> blocks(Path page) throws IOException {
        String text = TextFiles.read(page).replace("\r\n", "\n");
        Path folder = Files.createTempDirectory(folders, "page");
        return FENCE.matcher(text)
                .results()
                .map(fence -> new Block(
                        page + ":" + text.substring(0, fence.start(3)).lines().count(),
                        List.of(fence.group(2).strip().split(" +")),
                        fence.group(3).replaceAll("(?m)^" + fence.group(1), ""),
                        folder))
                .toList();
    }

    private static void check(Block block) throws IOException, InterruptedException {
        block.file().ifPresent(file -> TextFiles.replace(file, block.text));
        if (!block.isTried()) {
            assertThat(block.text).isNotBlank();
        } else if (block.language().equals("console")) {
            for (String exchange : block.text.split("(?m)^(?=\\$ )")) {
                converse(block, exchange.lines().toList());
            }
        } else {
            List<String> faults = block.isRules() ? compile(block) : run(block);
            assertThat(faults.isEmpty()).as("%s: %s", block.place, faults).isEqualTo(!block.info.contains("fails"));
        }
    }

    private static List<String> compile(Block block) {
        try {
            RuleBook.builder()
                    .packText("example." + block.language(), block.text)
                    .build();
            return List.of();
        } catch (BadInputException e) {
            return List.of(e.getMessage());
        }
    }

    private static List<String> run(Block block) {
        Path file = block.file().orElse(block.folder.resolve(".example.yaml"));
        TextFiles.replace(file, block.text);
        List<String> faults = new ArrayList<>();
        Suite.builder().path(file).build().test(result -> faults.addAll(FailureText.details(result, Style.PLAIN)));
        return faults;
    }

    private static void converse(Block block, List<String> lines) throws IOException, InterruptedException {
        assertThat(lines.get(0))
                .as("%s: a console block runs brawl only", block.place)
                .matches("\\$ (\\./)?brawl( .*)?");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                Brawl.class.getName()));
        WORD.matcher(lines.get(0))
                .results()
                .skip(2)
                .forEach(word -> command.add(
                        word.group(3) != null
                                ? word.group(3)
                                : word.group().substring(1, word.group().length() - 1)));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(block.folder.toFile()).redirectErrorStream(true);
        builder.environment().put("XDG_CACHE_HOME", folders.resolve("cache").toString());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        List<String> expected = String.join("\n", lines.subList(1, lines.size()))
                .stripTrailing()
                .lines()
                .map(DocsTest::pattern)
                .toList();
        Assertions.assertLinesMatch(
                expected, printed.stripTrailing().lines().toList(), () -> block.place + " printed:\n" + printed);
    }

    private static String pattern(String line) {
        return line.strip().equals("...") ? ">> >>" : Pattern.quote(line).replace("...", "\\E.*\\Q");
    }
}
