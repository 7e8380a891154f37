package dev.brawl.scenario.format;

import dev.brawl.RuleBook;
import dev.brawl.base.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pack as a scenario or the command line names it. One that ships in the jar has no path. */
public record PackName(String name, @Nullable Path path) {

    /**
     * A file or folder of this name in the given folder, or else the shipped pack. A folder that holds scenarios and no
     * rules does not hide a shipped pack of its name.
     *
     * @throws IllegalArgumentException with the nearest name, if there is neither
     */
    public static PackName find(String name, Path folder) {
        Path path = ScenarioFiles.resolve(folder, name);
        boolean exists = Files.exists(path);
        if (exists && (!Files.isDirectory(path) || holdsRules(path))) {
            return new PackName(name, path);
        }
        if (RuleBook.shippedPacks().contains(Names.fold(name))) {
            return new PackName(Names.fold(name), null);
        }
        if (exists) {
            return new PackName(name, path);
        }
        String hint = ScenarioFiles.hint(path);
        throw new IllegalArgumentException(
                "unknown pack \"" + name + "\": there is no " + path + ", and no shipped pack of that name"
                        + (hint.isEmpty() ? Names.hint(name, RuleBook.shippedPacks()) : hint));
    }

    public void addTo(RuleBook.Builder builder) {
        if (path == null) {
            builder.pack(name);
        } else {
            builder.pack(path);
        }
    }

    /** The same for every spelling of one pack. */
    public Object identity() {
        return path == null ? name : path.toAbsolutePath().normalize();
    }

    private static boolean holdsRules(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.map(file -> Names.fold(file.toString()))
                    .anyMatch(name -> name.matches("(?s).*\\.(drl|dslr|csv|xls[xm]?|ods)"));
        } catch (IOException | UncheckedIOException e) {
            // Loading it as a pack says what is wrong with the folder.
            return true;
        }
    }
}
