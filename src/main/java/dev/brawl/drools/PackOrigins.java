package dev.brawl.drools;

import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.Digest;
import dev.brawl.drools.pack.PackJar;
import dev.brawl.drools.pack.PackSource;
import dev.brawl.engine.replay.RulesOrigin;
import dev.brawl.support.TextFiles;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Where each pack of a book came from, so that a recording can name it. */
public final class PackOrigins implements RulesOrigin {
    private final List<Function<Path, Object>> entries = new ArrayList<>();
    private final List<String> keys = new ArrayList<>();

    /** These packs are in a file or a folder. */
    void addPath(Path path, List<CompiledPack> packs) {
        if (path.getFileSystem().equals(FileSystems.getDefault())) {
            add(packs, folder -> path);
        } else {
            addCompiled(packs);
        }
    }

    void addNamed(String name, List<CompiledPack> packs) {
        int number = entries.size() + 1;
        add(packs, folder -> BuiltInRules.packNames().contains(name) ? name : jarOf(packs, folder, number));
    }

    /** A workbook's sheets are no files, so a pack that has one is written as it was compiled. */
    void addSource(PackSource source, List<CompiledPack> packs) {
        if (source.files().stream()
                .anyMatch(file -> file.name().endsWith("]") || file.name().contains(".."))) {
            addCompiled(packs);
            return;
        }
        int number = entries.size() + 1;
        add(packs, folder -> {
            // The folder's name is the pack's, and with it that of its declared types.
            Path pack = folder.resolve("pack-" + number).resolve(source.name());
            source.files().forEach(file -> TextFiles.replace(pack.resolve(file.name()), file.text()));
            return source.files().size() == 1 && source.files().get(0).name().startsWith(source.name() + ".")
                    ? pack.resolve(source.files().get(0).name())
                    : pack;
        });
    }

    @Override
    public String hash() {
        Digest digest = new Digest().add(BuiltInRules.nativePack().key());
        keys.forEach(digest::add);
        return digest.hex();
    }

    @Override
    public List<Object> packs(Path folder) {
        return entries.stream().map(entry -> entry.apply(folder)).toList();
    }

    private void addCompiled(List<CompiledPack> packs) {
        int number = entries.size() + 1;
        add(packs, folder -> jarOf(packs, folder, number));
    }

    private static Path jarOf(List<CompiledPack> packs, Path folder, int number) {
        Path jar = folder.resolve("pack-" + number + ".jar");
        PackJar.write(jar, packs);
        return jar;
    }

    /** The rules of a module's scripts follow from its models, whether a jar has them or not. */
    private void add(List<CompiledPack> packs, Function<Path, Object> entry) {
        if (!packs.isEmpty()) {
            entries.add(entry);
            packs.stream()
                    .filter(pack -> pack.ports().isEmpty() || !pack.name().startsWith("scripts"))
                    .forEach(pack -> keys.add(pack.key()));
        }
    }
}
