package dev.brawl.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.support.TextFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    private static final Pattern FENCE = Pattern.compile("(?ms)^ *```([^\\n]*)\\n(.*?)^ *```");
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

    private record Block(List<String> info, String text) {
        boolean isJava() {
            return info.get(0).equals("java") && !info.contains("fragment");
        }

        boolean isType() {
            return TYPE.matcher(IMPORT.matcher(text).replaceAll("")).find();
        }
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md")).filter(Files::exists), docs.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .filter(page -> blocks(page).stream().anyMatch(Block::isJava))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aPagesProgramPrintsWhatThePageSays(Path page) throws IOException, InterruptedException {
        List<Block> blocks = blocks(page);
        Path folder =
                Path.of("target/doc-examples", page.getFileName().toString()).toAbsolutePath();
        FileUtils.deleteDirectory(folder.toFile());
        for (Block block : blocks) {
            block.info.stream()
                    .filter(word -> word.startsWith("file="))
                    .forEach(word -> TextFiles.replace(folder.resolve(word.substring(5)), block.text));
        }
        String expected = join(blocks, block -> block.info.contains("output"));
        TextFiles.replace(folder.resolve("expected.txt"), expected);
        Path source = folder.resolve("src/main/java/Example.java");
        TextFiles.replace(source, program(blocks));

        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        String[] arguments = {"-proc:none", "-cp", GameProcess.CLASS_PATH, "-d", folder.toString(), source.toString()};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments))
                .as(errors::toString)
                .isZero();
        assertThat(GameProcess.run(GameProcess.THIS_JAVA, folder, "Example")).isEqualToNormalizingNewlines(expected);
    }

    private static String program(List<Block> blocks) {
        String imports = IMPORT.matcher(join(blocks, Block::isJava))
                .results()
                .map(line -> line.group())
                .collect(Collectors.joining());
        String types = join(blocks, block -> block.isJava() && block.isType());
        String statements = join(blocks, block -> block.isJava() && !block.isType());
        return PROGRAM.formatted(
                imports,
                IMPORT.matcher(types).replaceAll(""),
                IMPORT.matcher(statements).replaceAll(""));
    }

    private static String join(List<Block> blocks, Predicate<Block> chosen) {
        return blocks.stream().filter(chosen).map(Block::text).collect(Collectors.joining());
    }

    private static List<Block> blocks(Path page) {
        return FENCE.matcher(TextFiles.read(page).replace("\r\n", "\n"))
                .results()
                .map(fence -> new Block(List.of(fence.group(1).strip().split(" +")), fence.group(2)))
                .toList();
    }
}
