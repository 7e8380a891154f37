package dev.brawl.drools.pack;

import dev.brawl.model.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import lombok.With;

/**
 * A pack that is ready to load.
 *
 * @param name what messages and traces call it
 * @param folder what to put before a file's name to show it to the user
 * @param javaPackage the package of its classes and declared types, which no other pack of a book shares
 * @param key a hash of its sources and of the compiler
 * @param product the build of the library that its classes are linked to
 * @param mainClass the class that describes its rules to Drools
 * @param rules its rules and queries, by file and position
 * @param ports the models whose scripts it takes the place of
 * @param warnings the compiler's warnings, with file names inside the pack
 * @param classesRead a hash of each class, outside Java and Drools, that it was compiled against
 * @param classes its class files, by class name
 */
@With
public record CompiledPack(
        String name,
        String folder,
        String javaPackage,
        String key,
        String product,
        String mainClass,
        List<CompiledRule> rules,

        List<String> ports,
        List<Problem> warnings,
        Map<String, String> classesRead,
        Map<String, byte[]> classes) {

    /** The annotation of a declared type that lists those models. */
    public static final String PORTS = "ReplacesScripts";

    /** The Java package for a pack of this name. */
    public static String packageFor(String name) {
        return "pack_" + name.replaceAll("\\W", "_");
    }

    /** The bytes of its classes. */
    public long size() {
        return classes.values().stream().mapToLong(bytes -> bytes.length).sum();
    }

    /** Whether the classes that it was compiled against, except those under these prefixes, are still the same. */
    public boolean fits(ClassLoader loader, List<String> trustedPrefixes) {
        for (Map.Entry<String, String> read : classesRead.entrySet()) {
            if (trustedPrefixes.stream().noneMatch(read.getKey()::startsWith)) {
                try (InputStream stream = loader.getResourceAsStream(read.getKey())) {
                    if (stream == null
                            || !new Digest().add(stream.readAllBytes()).hex().equals(read.getValue())) {
                        return false;
                    }
                } catch (IOException e) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The same problem, with its file as the user knows it. */
    public static Problem locate(String folder, Problem problem) {
        return new Problem(
                problem.severity(),
                folder + problem.file(),
                problem.line(),
                problem.column(),
                problem.message(),
                problem.sourceLine());
    }
}
