package dev.brawl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.cli.Brawl;
import dev.brawl.model.BadInputException;
import dev.brawl.report.FailureText;
import dev.brawl.report.Style;
import dev.brawl.scenario.Suite;
import dev.brawl.support.TextFiles;
import dev.brawl.testing.Jvm;
import dev.brawl.testing.Manual;
import dev.brawl.testing.Manual.Block;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    @TempDir
    static Path folders;

    @TestFactory
    Stream<DynamicTest> examples() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : Manual.pages()) {
            Path folder = Files.createTempDirectory(folders, "page");
            for (Block block : Manual.blocks(page)) {
                if (isTried(block) || block.fileIn(folder).isPresent()) {
                    tests.add(DynamicTest.dynamicTest(block.place(), () -> check(block, folder)));
                }
            }
        }
        assertThat(tests).isNotEmpty();
        return tests.stream();
    }

    private static boolean isRules(Block block) {
        return List.of("drl", "dslr").contains(block.language());
    }

    private static boolean isTried(Block block) {
        boolean scenario =
                block.language().equals("yaml") && block.text().lines().anyMatch(line -> line.startsWith("scenario:"));
        return !block.info().contains("fragment")
                && (isRules(block) || scenario || block.language().equals("console"));
    }

    private static void check(Block block, Path folder) throws IOException, InterruptedException {
        block.fileIn(folder).ifPresent(file -> TextFiles.replace(file, block.text()));
        if (!isTried(block)) {
            assertThat(block.text()).isNotBlank();
        } else if (block.language().equals("console")) {
            for (String exchange : block.text().split("(?m)^(?=\\$ )")) {
                converse(block, folder, exchange.lines().toList());
            }
        } else {
            List<String> faults = isRules(block) ? compile(block) : run(block, folder);
            assertThat(faults.isEmpty())
                    .as("%s: %s", block.place(), faults)
                    .isEqualTo(!block.info().contains("fails"));
        }
    }

    private static List<String> compile(Block block) {
        try {
            RuleBook.builder()
                    .packText("example." + block.language(), block.text())
                    .build();
            return List.of();
        } catch (BadInputException e) {
            return List.of(e.getMessage());
        }
    }

    private static List<String> run(Block block, Path folder) {
        Path file = block.fileIn(folder).orElse(folder.resolve(".example.yaml"));
        TextFiles.replace(file, block.text());
        List<String> faults = new ArrayList<>();
        Suite.builder().path(file).build().test(result -> faults.addAll(FailureText.details(result, Style.PLAIN)));
        return faults;
    }

    private static void converse(Block block, Path folder, List<String> lines)
            throws IOException, InterruptedException {
        assertThat(lines.get(0))
                .as("%s: a console block runs brawl only", block.place())
                .matches("\\$ (\\./)?brawl( .*)?");
        ProcessBuilder brawl = Jvm.command(Brawl.class.getName());
        WORD.matcher(lines.get(0))
                .results()
                .skip(2)
                .forEach(word -> brawl.command()
                        .add(
                                word.group(3) != null
                                        ? word.group(3)
                                        : word.group().substring(1, word.group().length() - 1)));
        String printed = Jvm.run(brawl, folder, folders.resolve("cache")).printed();
        List<String> expected = String.join("\n", lines.subList(1, lines.size()))
                .stripTrailing()
                .lines()
                .map(DocsTest::pattern)
                .toList();
        Assertions.assertLinesMatch(
                expected, printed.stripTrailing().lines().toList(), () -> block.place() + " printed:\n" + printed);
    }

    private static String pattern(String line) {
        return line.strip().equals("...") ? ">> >>" : Pattern.quote(line).replace("...", "\\E.*\\Q");
    }
}
