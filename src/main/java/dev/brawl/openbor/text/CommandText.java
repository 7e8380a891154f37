package dev.brawl.openbor.text;

import dev.brawl.base.Names;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.support.TextFiles;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/**
 * One of OpenBOR's text files, split into commands and with its {@code @include} files read.
 *
 * @param errors why the text is incomplete, if it is
 */
public record CommandText(String file, int firstLine, List<Line> lines, List<Problem> errors) {
    /** The most words in one model, counting all that it includes or inherits. */
    private static final int MAX_WORDS = 500_000;

    private static final int MAX_INCLUDES = 100;

    public static CommandText of(String text, String file, int firstLine) {
        Splicer splicer = new Splicer(new ModuleFiles());
        return splicer.finish(file, firstLine, () -> splicer.add(text, file, firstLine, null));
    }

    public static CommandText read(Path file, ModuleFiles files) {
        byte[] bytes = TextFiles.readBytes(file);
        Splicer splicer = new Splicer(files);
        return splicer.finish(file.toString(), 1, () -> splicer.add(bytes, file));
    }

    /** The total with the words of one more line, unless that is past the limit. */
    public static int count(int words, Line line) {
        int total = words + 1 + line.arguments().size();
        if (total > MAX_WORDS) {
            throw new BadInputException(line.error("more than " + MAX_WORDS + " words in one model or list"));
        }
        return total;
    }

    /** A byte that is not UTF-8 becomes the replacement character and its number, so that two names stay two. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (Names.encodingHint(text).isEmpty()) {
            return text;
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(3 * bytes.length);
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        while (decoder.decode(in, out, true).isError()) {
            out.put('\uFFFD').put(HexFormat.of().toHexDigits(in.get()));
        }
        return out.flip().toString();
    }

    public boolean has(String command) {
        return lines.stream().anyMatch(line -> line.command().equals(command));
    }

    public boolean isModel() {
        return has("name") || has("type") || has("anim") || has("subclass");
    }

    /** Joins a text and its includes into one list of commands. */
    @RequiredArgsConstructor
    private static final class Splicer {
        private final ModuleFiles files;
        private final List<Line> lines = new ArrayList<>();
        private final Set<Path> open = new HashSet<>();
        private int includes;
        private int words;
        private long size;

        CommandText finish(String file, int firstLine, Runnable reading) {
            try {
                reading.run();
                return new CommandText(file, firstLine, lines, List.of());
            } catch (BadInputException e) {
                return new CommandText(file, firstLine, lines, e.getProblems());
            }
        }

        /** Real files have stray bytes of older encodings, so those are let through. */
        void add(byte[] bytes, Path file) {
            if (isUtf16(bytes)) {
                throw new BadInputException(
                        Problem.error(file.toString(), 1, "this file is UTF-16 text; save it as UTF-8"));
            }
            Path key = file.toAbsolutePath().normalize();
            open.add(key);
            add(decode(bytes), file.toString(), 1, file);
            open.remove(key);
        }

        void add(String text, String file, int firstLine, @Nullable Path path) {
            size += text.length();
            Tokenizer tokenizer = new Tokenizer(text, file, firstLine);
            for (Line line = tokenizer.next(); line != null; line = tokenizer.next()) {
                words = count(words, line);
                if (line.command().equals("@include")) {
                    include(line, path);
                } else {
                    lines.add(line);
                }
            }
        }

        private void include(Line line, @Nullable Path from) {
            String name = line.argument(1);
            Path included = Optional.ofNullable(from)
                    .or(() -> Optional.of(files.pathOf(line.file())))
                    .flatMap(path -> files.findFrom(path, name))
                    .orElseThrow(() -> new BadInputException(line.error("cannot find \"" + name + "\" to include")));
            if (open.contains(included.toAbsolutePath().normalize())) {
                throw new BadInputException(line.error("\"" + name + "\" includes itself through this line"));
            }
            if (++includes > MAX_INCLUDES || size > TextFiles.MAX_BYTES) {
                throw new BadInputException(line.error("more than " + MAX_INCLUDES + " includes, or "
                        + (TextFiles.MAX_BYTES >> 20) + " MB with them"));
            }
            add(TextFiles.readBytes(included), included);
        }

        /** In UTF-16, every other byte of a command or comment mark is zero. */
        private static boolean isUtf16(byte[] bytes) {
            return bytes.length > 5 && ((bytes[2] | bytes[4]) == 0 || (bytes[3] | bytes[5]) == 0);
        }
    }
}
