package dev.brawl.engine.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import com.google.gson.stream.JsonReader;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The bytes of a saved game: a signature, the format's number, the body's length and checksum, and a JSON body. */
final class SaveFile {
    /** Raise this when a stored name or its meaning changes, and migrate the older files as {@link FormatOne} does. */
    private static final int FORMAT = 3;

    private static final int MOST_BYTES = 64 << 20;
    private static final String TOO_LARGE = "is larger than the limit of " + (MOST_BYTES >> 20) + " MB";
    private static final byte[] SIGNATURE = "Brawl save\n".getBytes(UTF_8);
    private static final int HEADER = SIGNATURE.length + 3 * Integer.BYTES;
    private static final JsonSerializer<Number> DECIMALS =
            (number, type, context) -> new JsonPrimitive(portable(number));

    static final Gson GSON = new GsonBuilder()
            .serializeNulls()
            .disableHtmlEscaping()
            .registerTypeAdapter(Float.class, DECIMALS)
            .registerTypeAdapter(double.class, DECIMALS)
            .registerTypeAdapter(Double.class, DECIMALS)
            .setObjectToNumberStrategy(SaveFile::readNumber)
            .create();

    private SaveFile() {}

    static byte[] write(WorldSnapshot snapshot) {
        byte[] body = encode(GSON.toJson(new SnapshotCodec(snapshot.source()).write(snapshot)));
        if (body.length > MOST_BYTES - HEADER) {
            throw new IllegalStateException("this world cannot be saved: it " + TOO_LARGE);
        }
        return ByteBuffer.allocate(HEADER + body.length)
                .put(SIGNATURE)
                .putInt(FORMAT)
                .putInt(body.length)
                .putInt(checksum(ByteBuffer.wrap(body)))
                .put(body)
                .array();
    }

    static byte[] bytesOf(Path file) {
        if (!Files.isRegularFile(file)) {
            throw refusal(file.toString(), Files.isDirectory(file) ? "is a folder, not a file" : "no such file", null);
        }
        try (InputStream stream = Files.newInputStream(file)) {
            return bytesOf(file.toString(), stream);
        } catch (IOException e) {
            throw refusal(file.toString(), "cannot be read: " + e, e);
        }
    }

    static byte[] bytesOf(String name, InputStream stream) {
        try {
            return stream.readNBytes(MOST_BYTES + 1);
        } catch (IOException e) {
            throw refusal(name, "cannot be read: " + e, e);
        }
    }

    /** What the reader makes of the records. Whatever it throws, it must not have touched a world. */
    static <T> T read(String name, byte[] bytes, Function<SavedWorld, T> reader) {
        try {
            return reader.apply(decode(bytes));
        } catch (RuntimeException e) {
            throw refusal(name, e instanceof Refusal refusal ? refusal.reason : "is damaged", e);
        } catch (StackOverflowError e) {
            throw refusal(name, "is damaged", null);
        }
    }

    /** UTF-8 has no bytes for half of a surrogate pair, so JSON's escape stands in for one. */
    private static byte[] encode(String json) {
        byte[] bytes = json.getBytes(UTF_8);
        if (new String(bytes, UTF_8).equals(json)) {
            return bytes;
        }
        Matcher halves = Pattern.compile("\\p{Cs}").matcher(json);
        return halves.replaceAll(
                        half -> "\\\\u%04x".formatted((int) half.group().charAt(0)))
                .getBytes(UTF_8);
    }

    private static SavedWorld decode(byte[] bytes) {
        int compared = Math.min(bytes.length, SIGNATURE.length);
        if (bytes.length > MOST_BYTES) {
            throw new Refusal(TOO_LARGE);
        } else if (!Arrays.equals(bytes, 0, compared, SIGNATURE, 0, compared)) {
            throw new Refusal("is not a saved game of Brawl Rules");
        } else if (bytes.length < HEADER) {
            throw new Refusal("is cut short");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes).position(SIGNATURE.length);
        int format = in.getInt();
        int length = in.getInt();
        int checksum = in.getInt();
        if (format > FORMAT) {
            throw new Refusal("has format " + format + ", from a newer release; this one reads up to " + FORMAT);
        } else if (length > in.remaining()) {
            throw new Refusal("is cut short");
        } else if (format < 1 || length != in.remaining() || checksum != checksum(in.slice())) {
            throw new Refusal("is damaged");
        }
        return format == 1 ? FormatOne.migrate(in) : parse(new String(bytes, HEADER, length, UTF_8));
    }

    private static SavedWorld parse(String json) {
        JsonReader reader = new JsonReader(new StringReader(json)) {
            /** Gson skips a field that no record has, which would lose part of the game in silence. */
            @Override
            public void skipValue() {
                throw Refusal.unknown("field", getPath().replaceFirst(".*\\.", ""));
            }
        };
        return GSON.fromJson(reader, SavedWorld.class);
    }

    /** A float or a double, in a form that every JDK spells alike, with a point. Their own spellings differ. */
    static Number portable(Number number) {
        double value = number.doubleValue();
        if (!Double.isFinite(value) || (value == Math.rint(value) && Math.abs(value) < 1e6)) {
            return number;
        }
        BigDecimal digits = new BigDecimal(value).round(new MathContext(number instanceof Float ? 9 : 17));
        return digits.toString().indexOf('.') < 0 ? digits.setScale(1, RoundingMode.UNNECESSARY) : digits;
    }

    /** Java spells every float with a point. */
    private static Number readNumber(JsonReader reader) throws IOException {
        String text = reader.nextString();
        return text.indexOf('.') < 0 ? (Number) Integer.valueOf(text) : (Number) Float.valueOf(text);
    }

    private static BadInputException refusal(String name, String reason, @Nullable Exception cause) {
        Problem problem = Problem.error(name, 0, reason);
        return cause == null ? new BadInputException(problem) : new BadInputException(problem, cause);
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return (int) sum.getValue();
    }
}
