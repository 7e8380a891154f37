package dev.brawl.cli;

import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code brawl new}. The name goes into no file, so no name can break one. */
@Command(name = "new", description = "Start a pack in a new folder: one rule, one model and their scenario.")
final class NewCommand extends Subcommand implements Runnable {
    private static final List<String> FILES = List.of("rules.drl", "ogre.txt", "scenario.yaml");

    @Parameters(paramLabel = "NAME", description = "The folder, which gives the pack its name.")
    private Path folder = Path.of("");

    @Override
    public void run() {
        if (folder.toString().isBlank()) {
            throw BadInput.of("the name is empty; try \"brawl new bosses\"");
        }
        if (folder.toAbsolutePath().normalize().endsWith("native")) {
            throw BadInput.in(folder, "\"native\" means the product's own rules; choose another name");
        }
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !isEmptyFolder()) {
            throw BadInput.in(folder, "already exists, and was left alone; choose another name");
        }
        for (String name : FILES) {
            TextFiles.replace(folder.resolve(name), TextFiles.resource(NewCommand.class, "new/" + name));
            out().println("wrote " + folder.resolve(name));
        }
        out().println("Next: brawl test " + asShellWord(folder.toString()));
    }

    private boolean isEmptyFolder() {
        try {
            return Files.isDirectory(folder) && PathUtils.isEmptyDirectory(folder);
        } catch (IOException e) {
            throw BadInput.in(folder, "cannot be read");
        }
    }

    private static String asShellWord(String path) {
        String word = path.startsWith("-") ? "./" + path : path;
        return word.matches("[\\p{L}\\p{N}_./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
