package dev.brawl.example;

import dev.brawl.RuleBook;
import dev.brawl.world.World;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A rule file that is compiled again, off the game's thread, whenever it is saved. */
final class LivePack {
    private final Path file;
    private final Executor compiler;
    private long savedAt;
    private RuleBook book;
    private @Nullable CompletableFuture<RuleBook> compiling;

    LivePack(Path file, Executor compiler) {
        this.file = file;
        this.compiler = compiler;
        savedAt = file.toFile().lastModified();
        book = compile();
    }

    RuleBook book() {
        return book;
    }

    /** Call this between frames. Returns what there is to tell the designer. */
    Optional<String> poll(World world) {
        if (compiling == null && file.toFile().lastModified() != savedAt) {
            savedAt = file.toFile().lastModified();
            compiling = CompletableFuture.supplyAsync(this::compile, compiler);
        }
        if (compiling == null || !compiling.isDone()) {
            return Optional.empty();
        }
        try {
            book = compiling.join();
            book.reload(world);
            return Optional.of("Reloaded " + file.getFileName());
        } catch (CompletionException e) {
            return Optional.ofNullable(Objects.requireNonNull(e.getCause()).getMessage());
        } finally {
            compiling = null;
        }
    }

    private RuleBook compile() {
        return RuleBook.builder().pack(file).build();
    }
}
