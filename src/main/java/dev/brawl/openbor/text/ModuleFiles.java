package dev.brawl.openbor.text;

import dev.brawl.base.Names;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the files that a module names, whatever their letter case and slashes. */
public final class ModuleFiles {
    private static final Pattern QUOTES = Pattern.compile("^[\"']|[\"']$");
    private static final Pattern DATA_FOLDER = Pattern.compile("(?i)^(\\.?[/\\\\])*+data[/\\\\]");

    /** That of the files being read, which may be a jar. */
    public FileSystem fileSystem = FileSystems.getDefault();

    private final Map<Path, Map<String, Path>> listings = new HashMap<>();

    /**
     * The file that another one names. Such paths start at the module's root, which is taken to be the
     * nearest folder around the naming file in which the path exists.
     */
    public Optional<Path> findFrom(Path namingFile, String written) {
        String path = QUOTES.matcher(written).replaceAll("");
        Path start = namingFile.toAbsolutePath().normalize().getParent();
        for (Path root = start; root != null; root = root.getParent()) {
            Optional<Path> found = findInModule(root, path);
            if (found.isPresent() && start != null) {
                // Spelt from the naming file, so that messages keep the user's own relative path.
                return Optional.of(namingFile
                        .resolveSibling(start.relativize(found.get().normalize()))
                        .normalize());
            }
            if (isModuleRoot(root)) {
                break;
            }
        }
        return Optional.empty();
    }

    /** The list of the module in that folder, which may also be the module's data folder. */
    public Optional<Path> findList(Path folder) {
        return find(folder, "data/models.txt").or(() -> find(folder, "models.txt"));
    }

    /** The file of that name in the same folder as another. */
    public Optional<Path> findBeside(Path file, String name) {
        return find(file.resolveSibling("."), name).map(Path::normalize);
    }

    /** A folder that holds the list stands for {@code data}, whatever its own name. */
    public Optional<Path> findInModule(Path root, String path) {
        return find(root, path)
                .or(() -> isData(root) || find(root, "models.txt").isPresent()
                        ? find(root, DATA_FOLDER.matcher(path).replaceFirst(""))
                        : Optional.empty());
    }

    /** The root of the module that a folder is in, spelt from that folder. */
    public Optional<Path> moduleAround(Path folder) {
        Path around = folder;
        for (Path real = folder.toAbsolutePath().normalize(); real != null; real = real.getParent()) {
            Path above = around.resolve("..").normalize();
            if (findList(real).isPresent()) {
                return Optional.of(isData(real) && !isModuleRoot(real) ? above : around);
            }
            around = above;
        }
        return Optional.empty();
    }

    public static boolean isData(Path folder) {
        return Names.fold(String.valueOf(folder.toAbsolutePath().normalize().getFileName()))
                .equals("data");
    }

    /** The file that a line names as its own. A name that is no path stands for one in the working folder. */
    public Path pathOf(String file) {
        try {
            return fileSystem.getPath(file);
        } catch (InvalidPathException e) {
            return fileSystem.getPath("text");
        }
    }

    private boolean isModuleRoot(Path folder) {
        return find(folder, "data/models.txt").isPresent();
    }

    private Optional<Path> find(Path root, String path) {
        Path at = root;
        for (String step : StringUtils.split(path, "/\\")) {
            if (step.equals("..")) {
                at = at.resolve(step);
            } else if (!step.equals(".")) {
                Map<String, Path> entries = listings.computeIfAbsent(at, ModuleFiles::list);
                at = entries.getOrDefault(step, entries.get(Names.fold(step)));
                if (at == null) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(at).filter(Files::isRegularFile);
    }

    /** A folder's entries by exact name, and by folded name where that is free. */
    private static Map<String, Path> list(Path folder) {
        Map<String, Path> entries = new HashMap<>();
        try (Stream<Path> stream = Files.list(folder)) {
            for (Path entry : stream.sorted().toList()) {
                String name = nameOf(entry);
                entries.put(name, entry);
                entries.putIfAbsent(Names.fold(name), entry);
            }
        } catch (IOException e) {
            return Map.of();
        }
        return entries;
    }

    /** A name in an older encoding is spelt as a list in that encoding is read. Only its URI shows its bytes. */
    private static String nameOf(Path entry) {
        String name = String.valueOf(entry.getFileName());
        if (Names.encodingHint(name).isEmpty()) {
            return name;
        }
        String escaped = entry.toUri().toASCIIString().replaceFirst(".*/(.+?)/?$", "$1");
        String bytes = URLDecoder.decode(escaped.replace("+", "%2B"), StandardCharsets.ISO_8859_1);
        return CommandText.decode(bytes.getBytes(StandardCharsets.ISO_8859_1));
    }
}
