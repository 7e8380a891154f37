package dev.brawl.support;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;

/** Lets every reader see what an editor holds in place of what is on disk, on one thread and for one piece of work. */
public final class UnsavedFiles {
    private static final ThreadLocal<Map<Path, String>> TEXTS = new ThreadLocal<>();

    private UnsavedFiles() {}

    /** Does the work as if these files, given by their {@link #realPath}, had these texts. */
    public static <T> T reading(Map<Path, String> texts, Supplier<T> work) {
        TEXTS.set(texts);
        try {
            return work.get();
        } finally {
            TEXTS.remove();
        }
    }

    public static InputStream open(Path file) throws IOException {
        Map<Path, String> texts = TEXTS.get();
        String text = texts == null ? null : texts.get(realPath(file));
        return text == null
                ? Files.newInputStream(file)
                : new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    /** The same for every spelling of a path, also through links. The file need not exist. */
    public static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            Path full = file.toAbsolutePath().normalize();
            Path folder = full.getParent();
            return folder == null ? full : realPath(folder).resolve(full.getFileName());
        }
    }
}
