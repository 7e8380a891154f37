package dev.brawl.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.brawl.RuleBook;
import dev.brawl.drools.bridge.compiler.JavaCompilation;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.PackCache;
import dev.brawl.drools.pack.PackFormat;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackCacheTest {
    private static final String PACK = "rule \"Set\" when Spawned($s : self) then $s.setHealth(%s); end";

    @TempDir
    Path folder;

    @Test
    void aCachedPackIsUsedAndAChangedOneIsNot() throws IOException {
        assertThat(health("1")).isEqualTo(1);
        plant(entries().get(0));
        assertThat(health("1")).isEqualTo(2);
        assertThat(health("3")).isEqualTo(3);
    }

    @Test
    void aChangedClassOfTheHostMakesTheEntryStale() throws IOException {
        for (int value : List.of(4, 5)) {
            Path classes = Files.createDirectories(folder.resolve("game" + value + "/game"));
            String source = "package game; public class Limits { public static final int HEALTH = " + value + "; }";
            var compiled = new JavaCompilation(getClass().getClassLoader());
            compiled.compile(Map.of("game/Limits.java", source));
            Files.write(classes.resolve("Limits.class"), compiled.classes.get("game.Limits"));
            try (var game = new URLClassLoader(
                    new URL[] {classes.getParent().toUri().toURL()}, getClass().getClassLoader())) {
                RuleBook book = builder("game.Limits.HEALTH").classLoader(game).build();
                assertThat(new Fight(book).spawn("hero").getHealth()).isEqualTo(value);
            }
        }
    }

    @Test
    void aDamagedEntryIsRebuilt() throws IOException {
        health("1");
        Path entry = entries().get(0);
        byte[] whole = Files.readAllBytes(entry);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;
        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(whole, whole.length / 2), flipped)) {
            Files.write(entry, damaged);
            assertThat(health("1")).isEqualTo(1);
            assertThat(PackFormat.read(Files.readAllBytes(entry))).isPresent();
        }
    }

    @Test
    void aCacheThatCannotBeWrittenIsNoError() throws IOException {
        Files.writeString(folder.resolve("cache"), "a file where the folder should be");
        assertThat(health("1")).isEqualTo(1);
    }

    @Test
    void theCacheIsPrivateAndOneOpenToOthersIsIgnored() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        health("1");
        Path entry = entries().get(0);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(entry.getParent())))
                .isEqualTo("rwx------");
        plant(entry);
        Files.setPosixFilePermissions(entry.getParent(), PosixFilePermissions.fromString("rwxrwxrwx"));
        assertThat(health("1")).isEqualTo(1);
    }

    @Test
    void parallelWritersKeepItWholeAndBoundedAndClearAwayOldDrafts() throws IOException {
        health("1");
        Path oldest = entries().get(0);
        CompiledPack pack = read(oldest).withClasses(Map.of());
        Path draft = Files.createFile(oldest.resolveSibling(".killed.tmp"));
        Files.setLastModifiedTime(draft, FileTime.fromMillis(0));
        Files.setLastModifiedTime(oldest, FileTime.fromMillis(0));
        PackCache cache = new PackCache(folder.resolve("cache"));
        IntStream.range(0, PackCache.MAX_ENTRIES + 40)
                .parallel()
                .forEach(i -> cache.write(pack.withKey("key" + i % (PackCache.MAX_ENTRIES + 20))));
        cache.write(pack.withKey("last"));
        assertThat(entries())
                .hasSizeBetween(PackCache.MAX_ENTRIES - 20, PackCache.MAX_ENTRIES)
                .doesNotContain(oldest, draft);
        for (Path entry : entries()) {
            assertThat(entry.getFileName()).hasToString(read(entry).key() + ".pack");
        }
    }

    /** Gives an entry the classes of a pack that sets health to 2, so that its use shows. */
    private void plant(Path entry) throws IOException {
        health("2");
        Path other = entries().stream()
                .filter(each -> !each.equals(entry))
                .findFirst()
                .orElseThrow();
        Files.write(entry, PackFormat.write(read(other).withKey(read(entry).key())));
    }

    private static CompiledPack read(Path entry) throws IOException {
        return PackFormat.read(Files.readAllBytes(entry)).orElseThrow();
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("cache"))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    private RuleBook.Builder builder(String health) {
        return RuleBook.builder().cache(folder.resolve("cache")).packText("set", PACK.formatted(health));
    }

    private int health(String health) {
        return new Fight(builder(health).build()).spawn("hero").getHealth();
    }
}
