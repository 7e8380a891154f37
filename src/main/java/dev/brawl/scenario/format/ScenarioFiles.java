package dev.brawl.scenario.format;

import dev.brawl.base.Names;
import dev.brawl.support.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds scenario files. */
public final class ScenarioFiles {
    private ScenarioFiles() {}

    /**
     * Each file, and the YAML files below each folder by name. None comes twice.
     *
     * @throws BadInputException if a path does not exist or cannot be read
     */
    public static List<Path> find(List<Path> paths) {
        Map<Path, Path> found = new LinkedHashMap<>();
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw BadInput.in(path, "no such file or folder" + hint(path));
            }
            for (Path file : Files.isDirectory(path) ? below(path) : List.of(path)) {
                found.putIfAbsent(file.toAbsolutePath().normalize(), file);
            }
        }
        return List.copyOf(found.values());
    }

    /** Whether a search passes over this folder: hidden ones, and the copies that build tools make. */
    public static boolean isSkipped(Path folder) {
        String name = String.valueOf(folder.getFileName());
        return name.startsWith(".")
                || name.equals("node_modules")
                || (name.equals("target") && Files.exists(folder.resolveSibling("pom.xml")))
                || (name.equals("build") && Files.exists(folder.resolveSibling("build.gradle")))
                || (name.equals("build") && Files.exists(folder.resolveSibling("build.gradle.kts")));
    }

    /** Whether this entry of {@code models} stands for a module, and not for one model. */
    public static boolean isModule(Path path) {
        return Files.isDirectory(path) || isModelList(path);
    }

    /** Whether it has the name of a module's list of models. */
    public static boolean isModelList(Path path) {
        return nameOf(path).equals("models.txt");
    }

    /** Whether this name, in lower case, is that of a YAML file. */
    public static boolean isYaml(String name) {
        return name.endsWith(".yaml") || name.endsWith(".yml");
    }

    /** Its last name, in lower case. */
    public static String nameOf(Path path) {
        return Names.fold(String.valueOf(path.getFileName()));
    }

    /** A path as a scenario writes it, with either kind of slash. */
    public static Path resolve(Path folder, String written) {
        Path path = folder.resolve(written.replace('\\', '/'));
        Path tidy = path.normalize();
        // Below a linked folder, ".." leads somewhere else than the tidy path does.
        return tidy.equals(path) || !Files.exists(path) || isSameFile(path, tidy) ? tidy : path;
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            return false;
        }
    }

    /** The end of a message about a missing file: the nearest name in its folder, if there is one. */
    static String hint(Path missing) {
        String[] siblings = missing.toAbsolutePath().resolveSibling("").toFile().list();
        return siblings == null ? "" : Names.hint(String.valueOf(missing.getFileName()), List.of(siblings));
    }

    private static List<Path> below(Path root) {
        List<Path> files = new ArrayList<>();
        var visitor = new SimpleFileVisitor<Path>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return !folder.equals(root) && isSkipped(folder)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                String name = nameOf(file);
                if (!name.startsWith(".") && isYaml(name)) {
                    files.add(file.startsWith(".") ? file.subpath(1, file.getNameCount()) : file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                if (e instanceof FileSystemLoopException || isSkipped(file)) {
                    return FileVisitResult.CONTINUE;
                }
                throw BadInput.in(file, "cannot be read", e);
            }
        };
        try {
            Files.walkFileTree(root, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
        } catch (IOException e) {
            throw BadInput.in(root, "cannot be read", e);
        }
        files.sort(Comparator.comparing(Path::toString));
        return files;
    }

    /** A path as a scenario in this folder names it. */
    public static String written(Path path, Path folder) {
        Path from = real(folder.toAbsolutePath());
        Path to = real(path.toAbsolutePath());
        boolean related =
                to.getNameCount() > 0 && from.startsWith(to.resolve("/").resolve(to.getName(0)));
        String text = (related ? from.relativize(to) : to).toString().replace('\\', '/');
        return text.isEmpty() ? "." : text;
    }

    /** Below a linked folder, ".." leads somewhere else than it seems to. The last name stays, as it names a pack. */
    private static Path real(Path path) {
        Path parent = path.getParent();
        if (parent == null) {
            return path;
        }
        try {
            return Files.isDirectory(path) ? path.toRealPath() : real(parent).resolve(path.getFileName());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Where the script files of models that are written in a scenario are: its {@code scripts} key may say. */
    public static Path scriptFolder(@Nullable YamlNode scripts, Path folder) {
        if (scripts == null || scripts.isFlag()) {
            return folder;
        }
        Path path = resolve(folder, scripts.text());
        if (!Files.isDirectory(path)) {
            throw scripts.error("scripts must be true, false or a folder, and there is no folder " + path);
        }
        return path;
    }
}
