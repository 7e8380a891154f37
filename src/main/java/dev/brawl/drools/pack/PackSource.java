package dev.brawl.drools.pack;

import dev.brawl.base.Names;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.support.TextFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * The text of a pack.
 *
 * @param name what messages and traces call it
 * @param folder what to put before a file's name to show it to the user
 * @param files its files, in firing order
 */
public record PackSource(String name, String folder, List<RuleFile> files) {
    private static final List<String> EXTENSIONS = List.of(".drl", ".dslr", ".drl.csv");

    /** Reads one rule file, or those in and below a folder. */
    public static PackSource read(Path path) {
        String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        if (!Files.exists(path)) {
            throw refusal(path.toString(), "no such pack" + Names.hint(name, namesBeside(path)));
        }
        if (!Files.isDirectory(path)) {
            Path parent = path.getParent();
            PackSource pack = ofFile(parent == null ? "" : parent + File.separator, name, TextFiles.read(path));
            return extensionOf(name).equals(".dslr") ? pack.withDslsBeside(path) : pack;
        }
        try (Stream<Path> walk = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            List<RuleFile> files = new ArrayList<>();
            for (Path file : walk.filter(each -> !Files.isDirectory(each)).toList()) {
                String inside = path.relativize(file).toString().replace(File.separatorChar, '/');
                if (isRuleFile(inside) || isDsl(inside)) {
                    files.add(new RuleFile(inside, TextFiles.read(file)));
                } else if (isRuleFile(inside.replaceFirst("(?i)\\.csv$", ".drl.csv")) && holdsTable(file)) {
                    throw refusal(file.toString(), "holds a RuleTable, and would be ignored; end its name in .drl.csv");
                }
            }
            return ofFolder(name, path.toString().isEmpty() ? "" : path + File.separator, files);
        } catch (IOException | UncheckedIOException e) {
            throw refusal(path.toString(), "cannot be read: " + e.getMessage());
        }
    }

    /** Reads a file or a folder of the class path. */
    public static PackSource readResource(String resource, ClassLoader loader) {
        String path = resource.replaceAll("^/+|/+$", "");
        int nameStart = path.lastIndexOf('/') + 1;
        URL url = loader.getResource(path);
        if (url == null) {
            throw refusal(resource, "no such pack on the class path");
        }
        try {
            if (isRuleFile(path)) {
                try (InputStream stream = url.openStream()) {
                    String text = TextFiles.read(path, stream);
                    return ofFile(path.substring(0, nameStart), path.substring(nameStart), text);
                }
            }
            List<RuleFile> files = url.openConnection() instanceof JarURLConnection jar
                    ? filesInJar(jar, path + "/")
                    : read(Path.of(url.toURI())).files();
            return ofFolder(path.substring(nameStart), path + "/", files);
        } catch (IOException | URISyntaxException e) {
            throw refusal(resource, "cannot be read: " + e.getMessage());
        }
    }

    /** Reads the source of a shipped pack. */
    public static PackSource readShipped(String name) {
        return readResource("rules/packs/" + name, PackSource.class.getClassLoader());
    }

    /** A pack of one text, which is DRL unless the name has another rule file's extension. */
    public static PackSource ofText(String name, String text) {
        return ofFile("", extensionOf(name).isEmpty() ? name + ".drl" : name, text);
    }

    /** Whether a pack would read a file at this path inside it. Hidden files, such as editors leave, are skipped. */
    public static boolean isRuleFile(String path) {
        return !extensionOf(path).isEmpty() && !("/" + path).contains("/.");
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
        return Names.fold(path).endsWith(".dsl") && !("/" + path).contains("/.");
    }

    /** The lower-case extension that makes this a rule file, or nothing. */
    public static String extensionOf(String name) {
        return EXTENSIONS.stream()
                .filter(Names.fold(name)::endsWith)
                .findFirst()
                .orElse("");
    }

    /** The same for packs of the same name and content, wherever they are. */
    public String digest() {
        Digest digest = new Digest().add(name);
        for (RuleFile file : files) {
            digest.add(file.name()).add(file.text());
        }
        return digest.hex();
    }

    /** A file of sentence rules on its own can use the sentences that are defined in its folder. */
    private PackSource withDslsBeside(Path path) {
        List<RuleFile> all = new ArrayList<>(files);
        namesBeside(path).stream()
                .filter(PackSource::isDsl)
                .sorted()
                .forEach(dsl -> all.add(new RuleFile(dsl, TextFiles.read(path.resolveSibling(dsl)))));
        return new PackSource(name, folder, List.copyOf(all));
    }

    /** Spreadsheets save as plain .csv by default, so such a file may be a misnamed table. */
    private static boolean holdsTable(Path file) throws IOException {
        try (InputStream stream = Files.newInputStream(file)) {
            return Names.fold(new String(stream.readNBytes(8192), StandardCharsets.ISO_8859_1))
                    .contains("ruletable");
        }
    }

    private static PackSource ofFile(String folder, String file, String text) {
        String extension = extensionOf(file);
        if (extension.isEmpty()) {
            throw refusal(folder + file, "is not a rule file; its name must end in " + String.join(", ", EXTENSIONS));
        }
        String name = file.substring(0, file.length() - extension.length());
        return new PackSource(name, folder, List.of(new RuleFile(file, text)));
    }

    private static PackSource ofFolder(String name, String folder, List<RuleFile> files) {
        if (files.stream().noneMatch(file -> isRuleFile(file.name()))) {
            throw refusal(folder, "this pack is empty: no file in it ends in " + String.join(", ", EXTENSIONS));
        }
        List<RuleFile> sorted = new ArrayList<>(files);
        sorted.sort(
                Comparator.comparing((RuleFile file) -> Names.fold(file.name())).thenComparing(RuleFile::name));
        return new PackSource(name, folder, List.copyOf(sorted));
    }

    private static List<RuleFile> filesInJar(JarURLConnection connection, String folder) throws IOException {
        // A cached jar file is shared with the class loader, and must not be closed.
        connection.setUseCaches(false);
        List<RuleFile> files = new ArrayList<>();
        try (JarFile jar = connection.getJarFile()) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith(folder)) {
                    String inside = entry.getName().substring(folder.length());
                    if (isRuleFile(inside) || isDsl(inside)) {
                        files.add(new RuleFile(inside, TextFiles.read(entry.getName(), jar.getInputStream(entry))));
                    }
                }
            }
        }
        return files;
    }

    private static List<String> namesBeside(Path path) {
        File folder = path.toAbsolutePath().toFile().getParentFile();
        String[] names = folder == null ? null : folder.list();
        return names == null ? List.of() : List.of(names);
    }

    /** An error about a whole file or pack. */
    public static BadInputException refusal(String file, String message) {
        return new BadInputException(Problem.error(file, 0, message));
    }
}
