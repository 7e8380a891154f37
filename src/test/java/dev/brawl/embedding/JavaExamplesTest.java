package dev.brawl.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.support.TextFiles;
import dev.brawl.testing.Jvm;
import dev.brawl.testing.Manual;
import dev.brawl.testing.Manual.Block;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the {@code java} blocks of each page as one program, among the page's {@code file=NAME} blocks. Statements go
 * into its main method in order, and classes beside it; a {@code fragment} is left out. It must print the page's
 * {@code output} blocks. The programs stay in target/doc-examples, where CI builds them as projects of their own.
 */
class JavaExamplesTest {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;\\n");
    private static final Pattern TYPE = Pattern.compile("\\A\\s*(final )?(class|record|interface|enum) ");
    private static final String PROGRAM = """
            import dev.brawl.*;
            import dev.brawl.event.*;
            import dev.brawl.model.*;
            import dev.brawl.world.*;
            import java.nio.file.*;
            import java.time.*;
            import java.util.*;
            %s
            %s
            public class Example {
            public static void main(String[] args) throws Exception {
            %s}
            }
            """;

    static List<Path> pages() throws IOException {
        return Manual.pages().stream()
                .filter(page -> Manual.blocks(page).stream().anyMatch(JavaExamplesTest::isJava))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aPagesProgramPrintsWhatThePageSays(Path page) throws IOException, InterruptedException {
        List<Block> blocks = Manual.blocks(page);
        Path folder =
                Path.of("target/doc-examples", page.getFileName().toString()).toAbsolutePath();
        FileUtils.deleteDirectory(folder.toFile());
        for (Block block : blocks) {
            block.fileIn(folder).ifPresent(file -> TextFiles.replace(file, block.text()));
        }
        String expected = join(blocks, block -> block.info().contains("output"));
        TextFiles.replace(folder.resolve("expected.txt"), expected);
        Path source = folder.resolve("src/main/java/Example.java");
        TextFiles.replace(source, program(blocks));

        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        String[] arguments = {"-proc:none", "-cp", GameProcess.CLASS_PATH, "-d", folder.toString(), source.toString()};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments))
                .as(errors::toString)
                .isZero();
        assertThat(GameProcess.run(Jvm.HOME, folder, "Example")).isEqualToNormalizingNewlines(expected);
    }

    private static String program(List<Block> blocks) {
        String imports = IMPORT.matcher(join(blocks, JavaExamplesTest::isJava))
                .results()
                .map(line -> line.group())
                .collect(Collectors.joining());
        String types = join(blocks, block -> isJava(block) && isType(block));
        String statements = join(blocks, block -> isJava(block) && !isType(block));
        return PROGRAM.formatted(
                imports,
                IMPORT.matcher(types).replaceAll(""),
                IMPORT.matcher(statements).replaceAll(""));
    }

    private static boolean isJava(Block block) {
        return block.language().equals("java") && !block.info().contains("fragment");
    }

    private static boolean isType(Block block) {
        return TYPE.matcher(IMPORT.matcher(block.text()).replaceAll("")).find();
    }

    private static String join(List<Block> blocks, Predicate<Block> chosen) {
        return blocks.stream().filter(chosen).map(Block::text).collect(Collectors.joining());
    }
}
