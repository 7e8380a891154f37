package dev.brawl.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Reads and writes users' files. Every failure is a {@link BadInputException} naming the file. */
public final class TextFiles {
    /** The size above which a file is refused. */
    public static final int MAX_BYTES = 16 << 20;

    private static final int MAX_LINKS = 40;
    private static final String BOM = "\uFEFF";

    private TextFiles() {}

    /** The text of a UTF-8 file, without its byte order mark. */
    public static String read(Path file) {
        return decode(file.toString(), readBytes(file));
    }

    /** As {@link #read(Path)}, for a stream that the caller closes. */
    public static String read(String name, InputStream stream) {
        return decode(name, readBytes(name, stream));
    }

    /** The text of a resource that ships beside that class. */
    public static String resource(Class<?> owner, String name) {
        try (InputStream stream = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return read(name, stream);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The content of a file of at most {@link #MAX_BYTES}. */
    public static byte[] readBytes(Path file) {
        if (Files.isDirectory(file)) {
            throw BadInput.in(file, "is a folder, not a file");
        }
        try (InputStream stream = UnsavedFiles.open(file)) {
            return readBytes(file.toString(), stream);
        } catch (NoSuchFileException e) {
            throw BadInput.in(file, "no such file", e);
        } catch (IOException e) {
            throw failure(file.toString(), "read", e);
        }
    }

    /** As {@link #readBytes(Path)}, for a stream that the caller closes. */
    public static byte[] readBytes(String name, InputStream stream) {
        try {
            byte[] bytes = stream.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw BadInput.in(name, "is larger than the limit of " + (MAX_BYTES >> 20) + " MB");
            }
            return bytes;
        } catch (IOException e) {
            throw failure(name, "read", e);
        }
    }

    /** Writes UTF-8 text as {@link #replace(Path, byte[])} does. */
    public static void replace(Path file, String text) {
        replace(file, text.getBytes(UTF_8));
    }

    /**
     * Creates or replaces a file in one step, so that no reader sees half of it. Missing folders are made; an existing
     * file keeps its permissions, and a link stays a link. A pipe or a device is written to, and stays what it is.
     */
    public static void replace(Path file, byte[] bytes) {
        try {
            if (isStream(file)) {
                Files.write(file, bytes, StandardOpenOption.APPEND);
            } else {
                swapIn(endOfLinks(file), bytes);
            }
        } catch (IOException e) {
            throw failure(file.toString(), "written", e);
        }
    }

    /** Whether this is a pipe, a device, or a name such as {@code /dev/stdout} for a file that is already open. */
    public static boolean isStream(Path file) {
        Path full = file.toAbsolutePath().normalize();
        return (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file))
                || (Files.isSymbolicLink(file)
                        && (full.startsWith("/proc") || full.toString().matches("/dev/(std\\w+|fd/\\d+)")));
    }

    /** The file that a path leads to, which need not exist yet. */
    private static Path endOfLinks(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new IOException("its links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void swapIn(Path target, byte[] bytes) throws IOException {
        boolean existed = Files.exists(target);
        if (existed && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        Path draft =
                target.resolveSibling(".brawl" + ThreadLocalRandom.current().nextLong() + ".tmp");
        Path folder = draft.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try {
            Files.createFile(draft);
            var posix = Files.getFileAttributeView(target, PosixFileAttributeView.class);
            if (existed && posix != null) {
                Files.setPosixFilePermissions(draft, posix.readAttributes().permissions());
            }
            Files.write(draft, bytes, StandardOpenOption.WRITE);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** As {@link #read(Path)}, for bytes that have been read. */
    public static String decode(String name, byte[] bytes) {
        CharBuffer buffer = CharBuffer.allocate(bytes.length);
        boolean malformed =
                UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), buffer, true).isError();
        String text = buffer.flip().toString();
        // UTF-16 without a byte order mark is valid UTF-8, but is full of zero bytes.
        int zero = text.indexOf('\0');
        if (malformed || zero >= 0) {
            String before = zero >= 0 ? text.substring(0, zero) : text;
            int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
            throw new BadInputException(Problem.error(name, line, "this file is not UTF-8 text; save it as UTF-8"));
        }
        return text.startsWith(BOM) ? text.substring(1) : text;
    }

    private static BadInputException failure(String name, String verb, IOException e) {
        String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
        if (e instanceof AccessDeniedException) {
            reason = "permission denied";
        } else if (e instanceof FileAlreadyExistsException inTheWay) {
            reason = inTheWay.getFile() + " is a file, not a folder";
        }
        String message = "cannot be " + verb + (reason == null ? "" : ": " + reason);
        return BadInput.in(name, message, e);
    }
}
