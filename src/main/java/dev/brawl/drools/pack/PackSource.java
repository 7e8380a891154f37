package dev.brawl.drools.pack;

import dev.brawl.base.Names;
import dev.brawl.model.Problem;
import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import dev.brawl.support.UnsavedFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * The text of a pack.
 *
 * @param name what messages and traces call it
 * @param folder what to put before a file's name to show it to the user
 * @param files its files, in firing order
 * @param warnings about the files that are not read
 */
public record PackSource(String name, String folder, List<RuleFile> files, List<Problem> warnings) {
    private static final List<String> EXTENSIONS = List.of(".drl", ".dslr", ".drl.csv", Workbook.EXTENSION);

    private interface Opener {
        InputStream open(String name) throws IOException;
    }

    /** Reads one rule file, or those in and below a folder. */
    public static PackSource read(Path path) {
        String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        if (!Files.exists(path)) {
            throw BadInput.in(path.toString(), "no such pack" + Names.hint(name, namesBeside(path)));
        }
        if (!Files.isDirectory(path)) {
            Path parent = path.getParent();
            PackSource pack = ofFile(parent == null ? "" : parent + File.separator, name, TextFiles.readBytes(path));
            return extensionOf(name).equals(".dslr") ? pack.withDslsBeside(path) : pack;
        }
        try (Stream<Path> walk = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            Map<String, Path> files = new HashMap<>();
            walk.filter(each -> !Files.isDirectory(each))
                    .forEach(
                            file -> files.put(path.relativize(file).toString().replace(File.separatorChar, '/'), file));
            String folder = path.toString().isEmpty() ? "" : path + File.separator;
            return ofFolder(
                    name,
                    folder,
                    files.keySet(),
                    inside -> UnsavedFiles.open(Objects.requireNonNull(files.get(inside))));
        } catch (IOException | UncheckedIOException e) {
            throw BadInput.in(path.toString(), "cannot be read: " + e.getMessage());
        }
    }

    /** Reads a file or a folder of the class path. */
    public static PackSource readResource(String resource, ClassLoader loader) {
        String path = resource.replaceAll("^/+|/+$", "");
        int nameStart = path.lastIndexOf('/') + 1;
        URL url = loader.getResource(path);
        if (url == null) {
            throw BadInput.in(resource, "no such pack on the class path");
        }
        try {
            if (isRuleFile(path)) {
                try (InputStream stream = url.openStream()) {
                    byte[] bytes = TextFiles.readBytes(path, stream);
                    return ofFile(path.substring(0, nameStart), path.substring(nameStart), bytes);
                }
            }
            if (url.openConnection() instanceof JarURLConnection jar) {
                return ofJar(jar, path.substring(nameStart), path + "/");
            }
            PackSource found = read(Path.of(url.toURI()));
            return new PackSource(path.substring(nameStart), path + "/", found.files, found.warnings);
        } catch (IOException | URISyntaxException e) {
            throw BadInput.in(resource, "cannot be read: " + e.getMessage());
        }
    }

    /** Reads the source of a shipped pack. */
    public static PackSource readShipped(String name) {
        return readResource("rules/packs/" + name, PackSource.class.getClassLoader());
    }

    /** A pack of one text, which is DRL unless the name has another rule file's extension. */
    public static PackSource ofText(String name, String text) {
        String file = extensionOf(name).isEmpty() ? name + ".drl" : name;
        return new PackSource(stemOf(file), "", List.of(new RuleFile(file, text)), List.of());
    }

    /** Whether a pack would read a file at this path inside it. */
    public static boolean isRuleFile(String path) {
        return !extensionOf(path).isEmpty() && !isHidden(path);
    }

    /** Whether a pack would read a file of this name, or else say why not. */
    public static boolean looksLikeRules(String path) {
        return isRuleFile(path) || (UnreadFiles.isNamedAsRules(path) && !isHidden(path));
    }

    /** Its files that define sentences. */
    public List<RuleFile> dslFiles() {
        return files.stream().filter(file -> isDsl(file.name())).toList();
    }

    /** Its files that hold rules. */
    public List<RuleFile> ruleFiles() {
        return files.stream().filter(file -> !isDsl(file.name())).toList();
    }

    private static boolean isDsl(String path) {
        return Names.fold(path).endsWith(".dsl") && !isHidden(path);
    }

    /** The lower-case extension that makes this a rule file or a sheet of one, or nothing. */
    public static String extensionOf(String name) {
        return EXTENSIONS.stream()
                .filter(Names.fold(name).replaceFirst("(?<=\\.xlsx)\\[[^/]*]$", "")::endsWith)
                .findFirst()
                .orElse("");
    }

    /** The same for packs of the same name and content, wherever they are. */
    public String digest() {
        Digest digest = new Digest().add(name);
        for (RuleFile file : files) {
            digest.add(file.name()).add(file.text());
        }
        warnings.forEach(warning -> digest.add(warning.toString()));
        return digest.hex();
    }

    /** A file of sentence rules on its own can use the sentences that are defined in its folder. */
    private PackSource withDslsBeside(Path path) {
        List<RuleFile> all = new ArrayList<>(files);
        namesBeside(path).stream()
                .filter(PackSource::isDsl)
                .sorted()
                .forEach(dsl -> all.add(new RuleFile(dsl, TextFiles.read(path.resolveSibling(dsl)))));
        return new PackSource(name, folder, List.copyOf(all), warnings);
    }

    /** Editors leave hidden files, and Excel marks an open workbook with one whose name starts with a tilde. */
    private static boolean isHidden(String path) {
        return ("/" + path).contains("/.") || ("/" + path).contains("/~$");
    }

    private static String stemOf(String file) {
        return file.substring(0, file.length() - extensionOf(file).length());
    }

    private static PackSource ofFile(String folder, String file, byte[] bytes) {
        if (extensionOf(file).isEmpty()) {
            throw BadInput.in(
                    folder + file, "is not a rule file; its name must end in " + String.join(", ", EXTENSIONS));
        }
        return new PackSource(stemOf(file), folder, contents(folder, file, bytes), List.of());
    }

    private static List<RuleFile> contents(String folder, String file, byte[] bytes) {
        return extensionOf(file).equals(Workbook.EXTENSION)
                ? Workbook.read(folder + file, file, bytes)
                : List.of(new RuleFile(file, TextFiles.decode(folder + file, bytes)));
    }

    private static PackSource ofFolder(String name, String folder, Collection<String> names, Opener opener)
            throws IOException {
        List<String> sorted = names.stream()
                .filter(file -> !isHidden(file))
                .sorted(Comparator.comparing(Names::fold).thenComparing(Comparator.naturalOrder()))
                .toList();
        List<RuleFile> files = new ArrayList<>();
        List<Problem> warnings = new ArrayList<>();
        for (String file : sorted) {
            Optional<String> export = UnreadFiles.exportOf(file, sorted);
            if (export.isPresent()) {
                warnings.add(Problem.warning(file, 0, "is not read; the rules come from " + export.get()));
            } else if (isRuleFile(file) || isDsl(file)) {
                try (InputStream stream = opener.open(file)) {
                    files.addAll(contents(folder, file, TextFiles.readBytes(folder + file, stream)));
                }
            } else if (UnreadFiles.isNamedAsRules(file) || holdsTable(file, opener)) {
                throw BadInput.in(folder + file, UnreadFiles.advice(file));
            }
        }
        if (files.stream().noneMatch(file -> isRuleFile(file.name()))) {
            throw BadInput.in(folder, "this pack is empty: no file in it ends in " + String.join(", ", EXTENSIONS));
        }
        return new PackSource(name, folder, List.copyOf(files), List.copyOf(warnings));
    }

    private static boolean holdsTable(String file, Opener opener) throws IOException {
        if (!UnreadFiles.isSpreadsheet(file)) {
            return false;
        }
        try (InputStream stream = opener.open(file)) {
            return UnreadFiles.holdsTable(stream.readNBytes(TextFiles.MAX_BYTES));
        }
    }

    private static PackSource ofJar(JarURLConnection connection, String name, String folder) throws IOException {
        // A cached jar file is shared with the class loader, and must not be closed.
        connection.setUseCaches(false);
        try (JarFile jar = connection.getJarFile()) {
            List<String> names = jar.stream()
                    .map(JarEntry::getName)
                    .filter(entry -> entry.startsWith(folder))
                    .map(entry -> entry.substring(folder.length()))
                    .toList();
            return ofFolder(name, folder, names, inside -> jar.getInputStream(jar.getEntry(folder + inside)));
        }
    }

    private static List<String> namesBeside(Path path) {
        File folder = path.toAbsolutePath().toFile().getParentFile();
        String[] names = folder == null ? null : folder.list();
        return names == null ? List.of() : List.of(names);
    }
}
