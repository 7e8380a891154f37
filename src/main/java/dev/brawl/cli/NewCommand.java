package dev.brawl.cli;

import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.support.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code brawl new}. The name goes into no file, so no name can break one. */
@Command(name = "new", description = "Start a pack in a new folder: one rule, one model and their scenario.")
final class NewCommand implements Runnable {
    private static final List<String> FILES = List.of("rules.drl", "ogre.txt", "scenario.yaml");

    @ParentCommand
    private Brawl brawl;

    @Parameters(paramLabel = "NAME", description = "The folder, which gives the pack its name.")
    private Path folder = Path.of("");

    @Override
    public void run() {
        if (folder.toString().isBlank()) {
            throw new BadInputException(Problem.error("", 0, "the name is empty; try \"brawl new bosses\""));
        }
        if (folder.toAbsolutePath().normalize().endsWith("native")) {
            throw refusal("\"native\" means the product's own rules; choose another name");
        }
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !isEmptyFolder()) {
            throw refusal("already exists, and was left alone; choose another name");
        }
        PrintWriter out = brawl.terminal().out();
        for (String name : FILES) {
            TextFiles.replace(folder.resolve(name), template(name));
            out.println("wrote " + folder.resolve(name));
        }
        out.println("Next: brawl test " + asShellWord(folder.toString()));
    }

    private boolean isEmptyFolder() {
        if (!Files.isDirectory(folder)) {
            return false;
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.findAny().isEmpty();
        } catch (IOException e) {
            throw refusal("cannot be read");
        }
    }

    private static String template(String name) {
        try (InputStream stream = Objects.requireNonNull(NewCommand.class.getResourceAsStream("new/" + name), name)) {
            return TextFiles.read(name, stream);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String asShellWord(String path) {
        String word = path.startsWith("-") ? "./" + path : path;
        return word.matches("[\\p{L}\\p{N}_./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    private BadInputException refusal(String message) {
        return new BadInputException(Problem.error(folder.toString(), 0, message));
    }
}
