package dev.brawl.drools.pack;

import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Compiled packs as resources of a jar: the library's own, or one that a game ships. */
public final class PackJar {
    /** The folder of the entries. */
    public static final String FOLDER = "dev/brawl/compiled/packs/";

    /** The end of their names. */
    public static final String SUFFIX = ".pack";

    /** The same packs always give the same jar. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private PackJar() {}

    /** Creates or replaces a jar of these packs, which keeps their order. */
    public static void write(Path jar, List<CompiledPack> packs) {
        if (holdsOtherWork(jar)) {
            throw BadInput.in(
                    jar.toString(), "is not a jar of compiled packs alone, and would be lost; name another file");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        List<String> names = new ArrayList<>();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (CompiledPack pack : packs) {
                if (names.contains(pack.name())) {
                    throw BadInput.in(jar.toString(), "cannot hold two packs named \"" + pack.name() + "\"");
                }
                names.add(pack.name());
                ZipEntry entry = new ZipEntry(FOLDER + pack.name() + SUFFIX);
                entry.setTimeLocal(TIME);
                zip.putNextEntry(entry);
                // The folders of the machine that compiled it mean nothing to the game's users.
                zip.write(PackFormat.write(pack.withFolder(pack.name() + "/")));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        TextFiles.replace(jar, bytes.toByteArray());
    }

    private static boolean holdsOtherWork(Path jar) {
        if (!Files.isRegularFile(jar) || jar.toFile().length() == 0) {
            return false;
        }
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().anyMatch(entry -> !entry.getName().endsWith(SUFFIX));
        } catch (IOException e) {
            return true;
        }
    }

    /** The packs in a jar, in order. */
    public static List<CompiledPack> read(Path jar) {
        if (!Files.exists(jar)) {
            throw BadInput.in(jar.toString(), "no such file");
        }
        List<CompiledPack> packs = new ArrayList<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().startsWith(FOLDER) && entry.getName().endsWith(SUFFIX)) {
                    packs.add(parse(jar.toString(), zip.getInputStream(entry)));
                }
            }
        } catch (IOException e) {
            throw BadInput.in(jar.toString(), "cannot be read as a jar: " + e.getMessage());
        }
        if (packs.isEmpty()) {
            throw BadInput.in(jar.toString(), "holds no compiled pack; make one with `brawl compile`");
        }
        return packs;
    }

    /** The compiled pack at this place on the class path, if there is one. */
    public static Optional<CompiledPack> readResource(String resource, ClassLoader loader) {
        try (InputStream stream = loader.getResourceAsStream(resource)) {
            return stream == null ? Optional.empty() : Optional.of(parse(resource, stream));
        } catch (IOException e) {
            throw BadInput.in(resource, "cannot be read: " + e.getMessage());
        }
    }

    private static CompiledPack parse(String file, InputStream stream) {
        return PackFormat.read(TextFiles.readBytes(file, stream))
                .orElseThrow(() -> BadInput.in(file, "is damaged, or from another version; compile its packs again"));
    }
}
