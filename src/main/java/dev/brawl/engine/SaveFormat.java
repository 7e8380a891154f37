package dev.brawl.engine;

import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The bytes of a saved game: a signature, the format's number, the tree's length and checksum, and the tree. */
final class SaveFormat {
    /** Raise this when a field changes its name or meaning, and have {@link SaveReader} convert older saves. */
    static final int FORMAT = 1;

    static final int MOST_BYTES = 64 << 20;
    static final int DEEPEST = 64;

    private static final byte[] SIGNATURE = "Brawl save\n".getBytes(StandardCharsets.US_ASCII);
    private static final int HEADER = SIGNATURE.length + 3 * Integer.BYTES;
    private static final String TOO_LARGE = "is larger than the limit of " + (MOST_BYTES >> 20) + " MB";

    private SaveFormat() {}

    static byte[] read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw refusal(file.toString(), Files.isDirectory(file) ? "is a folder, not a file" : "no such file");
        }
        try (InputStream stream = Files.newInputStream(file)) {
            return read(file.toString(), stream);
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    static byte[] read(String name, InputStream stream) {
        try {
            return stream.readNBytes(MOST_BYTES + 1);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    static byte[] encode(SaveNode tree) {
        ByteArrayOutputStream buffer = new ByteArrayOutputStream();
        try {
            write(tree, new DataOutputStream(buffer), new HashMap<>());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (buffer.size() > MOST_BYTES - HEADER) {
            throw new IllegalStateException("this world cannot be saved: it " + TOO_LARGE);
        }
        byte[] body = buffer.toByteArray();
        return ByteBuffer.allocate(HEADER + body.length)
                .put(SIGNATURE)
                .putInt(FORMAT)
                .putInt(body.length)
                .putInt(checksum(ByteBuffer.wrap(body)))
                .put(body)
                .array();
    }

    static SaveNode decode(String name, byte[] bytes) {
        if (bytes.length > MOST_BYTES) {
            throw refusal(name, TOO_LARGE);
        }
        int compared = Math.min(bytes.length, SIGNATURE.length);
        if (!Arrays.equals(bytes, 0, compared, SIGNATURE, 0, compared)) {
            throw refusal(name, "is not a saved game of Brawl Rules");
        }
        if (bytes.length < HEADER) {
            throw refusal(name, "is cut short");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).position(SIGNATURE.length);
        int format = in.getInt();
        if (format > FORMAT) {
            throw refusal(name, "has format " + format + ", from a newer release; this one reads up to " + FORMAT);
        }
        int length = in.getInt();
        int checksum = in.getInt();
        if (length > in.remaining()) {
            throw refusal(name, "is cut short");
        }
        if (format < 1 || length != in.remaining() || checksum != checksum(in.slice())) {
            throw refusal(name, "is damaged");
        }
        if (readItem(in, new ArrayList<>(), 0) instanceof SaveNode tree) {
            return tree;
        }
        throw refusal(name, "is damaged");
    }

    static BadInputException refusal(String name, String message) {
        return new BadInputException(Problem.error(name, 0, message));
    }

    private static BadInputException unreadable(String name, IOException cause) {
        return new BadInputException(Problem.error(name, 0, "cannot be read: " + cause), cause);
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return (int) sum.getValue();
    }

    /** Each item starts with a letter for its type. A text is spelt once, and then given by its number. */
    private static void write(@Nullable Object item, DataOutputStream out, Map<String, Integer> texts)
            throws IOException {
        if (item == null || item instanceof Boolean) {
            out.write(item == null ? '-' : item.equals(true) ? 'y' : 'n');
        } else if (item instanceof Integer number) {
            writeNumber('i', number, out);
        } else if (item instanceof Long number) {
            writeNumber('l', number, out);
        } else if (item instanceof Float number) {
            writeNumber('f', Integer.reverse(Float.floatToIntBits(number)), out);
        } else if (item instanceof Double number) {
            writeNumber('d', Long.reverse(Double.doubleToLongBits(number)), out);
        } else if (item instanceof String text) {
            Integer known = texts.putIfAbsent(text, texts.size());
            writeNumber(known == null ? 'T' : 't', known == null ? text.length() : known, out);
            out.writeChars(known == null ? text : "");
        } else {
            SaveNode node = (SaveNode) item;
            writeNumber('(', node.items().size(), out);
            write(node.kind(), out, texts);
            for (Object each : node.items()) {
                write(each, out, texts);
            }
        }
    }

    private static @Nullable Object readItem(ByteBuffer in, List<String> texts, int depth) {
        int type = in.get();
        return switch (type) {
            case '-' -> null;
            case 'y', 'n' -> type == 'y';
            case 'i' -> Integer.valueOf((int) readNumber(in));
            case 'l' -> Long.valueOf(readNumber(in));
            case 'f' -> Float.valueOf(Float.intBitsToFloat(Integer.reverse((int) readNumber(in))));
            case 'd' -> Double.valueOf(Double.longBitsToDouble(Long.reverse(readNumber(in))));
            case 't' -> texts.get((int) readNumber(in));
            case 'T' -> readText(in, texts);
            case '(' -> readNode(in, texts, depth);
            default -> throw new IllegalArgumentException("unknown type " + type);
        };
    }

    private static String readText(ByteBuffer in, List<String> texts) {
        int length = (int) readNumber(in);
        String text = in.asCharBuffer().limit(length).toString();
        in.position(in.position() + length * Character.BYTES);
        texts.add(text);
        return text;
    }

    private static SaveNode readNode(ByteBuffer in, List<String> texts, int depth) {
        long count = readNumber(in);
        if (depth > 4 * DEEPEST || !(readItem(in, texts, depth + 1) instanceof String kind)) {
            throw new IllegalArgumentException("a branch is too deep, or has no kind");
        }
        List<@Nullable Object> items = new ArrayList<>();
        while (items.size() < count) {
            items.add(readItem(in, texts, depth + 1));
        }
        return new SaveNode(kind, items);
    }

    /** Seven bits to a byte with the sign lowest, so that small numbers are short. So are round floats, reversed. */
    private static void writeNumber(char type, long number, DataOutputStream out) throws IOException {
        out.write(type);
        long rest = (number << 1) ^ (number >> 63);
        for (; (rest >>> 7) != 0; rest >>>= 7) {
            out.write((int) rest | 0x80);
        }
        out.write((int) rest);
    }

    private static long readNumber(ByteBuffer in) {
        long bits = 0;
        for (int shift = 0, next = -1; next < 0; shift += 7) {
            next = in.get();
            bits |= (next & 0x7FL) << shift;
        }
        return (bits >>> 1) ^ -(bits & 1);
    }
}
