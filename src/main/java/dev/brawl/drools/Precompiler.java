package dev.brawl.drools;

import dev.brawl.drools.bridge.compiler.JavaGenerator;
import dev.brawl.drools.compile.PackCompiler;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.Digest;
import dev.brawl.drools.pack.PackFormat;
import dev.brawl.drools.pack.PackJar;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.support.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The build step that compiles {@code rules/} into the library. It skips packs that have not changed. */
public final class Precompiler {
    private final Path rules;
    private final Path classes;
    private final String compiler;
    private final String product;
    private final List<Problem> problems = new ArrayList<>();

    Precompiler(Path rules, Path classes) throws IOException {
        this.rules = rules;
        this.classes = classes;
        compiler = fingerprint(List.of("dev/brawl/drools/"));
        product = fingerprint(BuiltInRules.LINKED_PACKAGES);
    }

    /** Takes the folder of the rules and that of the compiled classes, and fails the build on any problem. */
    public static void main(String[] arguments) throws IOException {
        List<Problem> problems = new Precompiler(Path.of(arguments[0]), Path.of(arguments[1])).run();
        if (!problems.isEmpty()) {
            throw new BadInputException(problems);
        }
    }

    List<Problem> run() throws IOException {
        Path natives = classes.resolve(BuiltInRules.NATIVE_RULES);
        compile(() -> NativeSource.read(rules.resolve("native")), "rules/native/", natives);
        List<String> names = new ArrayList<>();
        List<Path> written = new ArrayList<>();
        for (Path folder : list(rules.resolve("packs"))) {
            if (Files.isDirectory(folder)) {
                String name = folder.getFileName().toString();
                Path target = classes.resolve(PackJar.FOLDER + name + PackJar.SUFFIX);
                names.add(name);
                written.add(target);
                compile(() -> PackSource.read(folder), "rules/packs/" + name + "/", target);
            }
        }
        for (Path file : list(classes.resolve(PackJar.FOLDER))) {
            if (!written.contains(file)) {
                Files.delete(file);
            }
        }
        TextFiles.replace(classes.resolve(BuiltInRules.PACK_NAMES), String.join("\n", names));
        return problems;
    }

    private void compile(Supplier<PackSource> source, String shownFolder, Path target) throws IOException {
        try {
            compile(source.get(), shownFolder, target);
        } catch (BadInputException e) {
            problems.addAll(e.getProblems());
        }
    }

    private void compile(PackSource source, String shownFolder, Path target) throws IOException {
        ClassLoader loader = Precompiler.class.getClassLoader();
        String javaPackage = CompiledPack.packageFor(source.name());
        String key = PackLoader.keyOf(source.digest(), javaPackage, compiler);
        byte[] before = Files.exists(target) ? Files.readAllBytes(target) : new byte[0];
        CompiledPack pack = PackFormat.read(before)
                .filter(old -> old.key().equals(key) && old.fits(loader, List.of()))
                .orElseGet(() -> PackCompiler.create().compile(source, javaPackage, loader, List.of()));
        pack.warnings().forEach(warning -> problems.add(CompiledPack.locate(source.folder(), warning)));
        TextFiles.replace(
                target, PackFormat.write(pack.withKey(key).withProduct(product).withFolder(shownFolder)));
    }

    private String fingerprint(List<String> packages) throws IOException {
        Digest digest = new Digest().add(JavaGenerator.version());
        for (String folder : packages) {
            addFiles(classes.resolve(folder), digest);
        }
        return digest.hex();
    }

    private static void addFiles(Path folder, Digest digest) throws IOException {
        for (Path path : list(folder)) {
            if (Files.isDirectory(path)) {
                addFiles(path, digest);
            } else {
                digest.add(Files.readAllBytes(path));
            }
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.sorted().toList();
        }
    }
}
