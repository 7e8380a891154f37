package dev.brawl.drools.pack;

import dev.brawl.model.BadInputException;
import dev.brawl.support.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lombok.extern.slf4j.Slf4j;

/**
 * Compiled packs on disk, named by their keys. The cache only saves time, so any failure to read it counts as a miss.
 * Its entries are code that will be run, so a folder that anyone else can open is not used.
 */
@Slf4j
public final class PackCache {
    /** The most entries that are kept. The least recently used go first. */
    public static final int MAX_ENTRIES = 500;

    /** The most bytes that they take. */
    public static final long MAX_BYTES = 64L << 20;

    private static final String ROOT = "root";
    private static final String SUFFIX = ".pack";
    private static final Set<PosixFilePermission> OWNER_ONLY = PosixFilePermissions.fromString("rwx------");
    private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

    private final Path folder;

    /** A cache in a folder of its own inside this one. Nothing is made until the first write. */
    public PackCache(Path parent) {
        folder = parent.resolve("compiled-packs");
    }

    /** The pack with this key, if it is here and whole. */
    public Optional<CompiledPack> read(String key) {
        Path file = folder.resolve(key + SUFFIX);
        try {
            if (!Files.isRegularFile(file) || !isPrivate()) {
                return Optional.empty();
            }
            Optional<CompiledPack> pack = PackFormat.read(TextFiles.readBytes(file));
            file.toFile().setLastModified(System.currentTimeMillis());
            return pack.filter(found -> found.key().equals(key));
        } catch (IOException | BadInputException e) {
            log.debug("Cannot read {}", file, e);
            return Optional.empty();
        }
    }

    /** Keeps a pack, if that is possible. Readers see all of an entry or none of it. */
    public void write(CompiledPack pack) {
        try {
            if (isPosix()) {
                Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
            }
            if (isPrivate()) {
                TextFiles.replace(folder.resolve(pack.key() + SUFFIX), PackFormat.write(pack));
                prune();
            }
        } catch (IOException | BadInputException e) {
            log.debug("Cannot write to {}", folder, e);
        }
    }

    private boolean isPosix() {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private boolean isPrivate() throws IOException {
        if (!isPosix()) {
            return true;
        }
        PosixFileAttributes attributes = Files.readAttributes(folder, PosixFileAttributes.class);
        // Only its owner and root can open such a folder. A user need not have a name, as in a container.
        boolean own = !ROOT.equals(System.getProperty("user.name"))
                || attributes.owner().getName().equals(ROOT);
        return own && OWNER_ONLY.containsAll(attributes.permissions());
    }

    private void prune() throws IOException {
        File[] files = folder.toFile().listFiles();
        // Times are read once, because other processes change them during the sort.
        List<Map.Entry<File, Long>> entries = new ArrayList<>();
        for (File file : files == null ? new File[0] : files) {
            long age = System.currentTimeMillis() - file.lastModified();
            if (file.getName().endsWith(SUFFIX)) {
                entries.add(Map.entry(file, age));
            } else if (file.getName().endsWith(".tmp") && file.exists() && age > ABANDONED_AFTER.toMillis()) {
                Files.deleteIfExists(file.toPath());
            }
        }
        entries.sort(Map.Entry.comparingByValue());
        long bytes = 0;
        for (int i = 0; i < entries.size(); i++) {
            File file = entries.get(i).getKey();
            bytes += file.length();
            if (i >= MAX_ENTRIES || bytes > MAX_BYTES) {
                Files.deleteIfExists(file.toPath());
            }
        }
    }
}
