package dev.brawl.drools.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.brawl.model.Problem;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/** A compiled pack as bytes. It is read at every start, and Java serialization would be too slow for that. */
public final class PackFormat {
    /** "BRP" and the number of the layout. */
    private static final int MAGIC = 0x42525004;

    private PackFormat() {}

    /** The bytes of a pack, ending in a checksum. */
    public static byte[] write(CompiledPack pack) {
        Output out = new Output().number(MAGIC);
        out.text(pack.name()).text(pack.folder()).text(pack.javaPackage()).text(pack.key());
        out.text(pack.product()).text(pack.mainClass());
        out.list(pack.rules(), rule -> write(rule, out));
        out.list(pack.ports(), out::text);
        out.list(
                pack.warnings(),
                warning -> out.text(warning.file())
                        .number(warning.line())
                        .number(warning.column())
                        .text(warning.message()));
        out.list(pack.classesRead().entrySet(), read -> out.text(read.getKey()).text(read.getValue()));
        out.list(pack.classes().entrySet(), own -> out.text(own.getKey()).bytes(own.getValue()));
        return out.number(checksum(out.toByteArray(), out.size())).toByteArray();
    }

    /** The pack, unless the bytes are damaged or in another layout. */
    public static Optional<CompiledPack> read(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int end = bytes.length - Integer.BYTES;
        if (end < Integer.BYTES || in.getInt() != MAGIC || in.getInt(end) != checksum(bytes, end)) {
            return Optional.empty();
        }
        return Optional.of(new CompiledPack(
                text(in),
                text(in),
                text(in),
                text(in),
                text(in),
                text(in),
                list(in, () -> rule(in)),
                list(in, () -> text(in)),
                list(in, () -> new Problem(Problem.Severity.WARNING, text(in), in.getInt(), in.getInt(), text(in))),
                map(in, () -> text(in)),
                map(in, () -> bytes(in))));
    }

    private static void write(CompiledRule rule, Output out) {
        out.text(rule.name()).text(rule.file()).number(rule.line()).text(rule.source());
        out.number(rule.query() ? 1 : 0).number(rule.enabled() ? 1 : 0).list(rule.events(), out::text);
        out.number(rule.salience()).text(rule.group()).text(rule.replaces());
        out.list(rule.models(), out::text);
        out.number(rule.reads()).list(rule.remembered(), out::text);
        out.list(
                rule.conditions(),
                each -> out.text(each.text()).number(each.line()).list(each.constraintIds(), out::text));
    }

    private static CompiledRule rule(ByteBuffer in) {
        Supplier<List<String>> texts = () -> list(in, () -> text(in));
        return new CompiledRule(
                text(in),
                text(in),
                in.getInt(),
                text(in),
                in.getInt() == 1,
                in.getInt() == 1,
                texts.get(),
                in.getInt(),
                text(in),
                text(in),
                texts.get(),
                in.getInt(),
                texts.get(),
                list(in, () -> new WrittenCondition(text(in), in.getInt(), texts.get())));
    }

    private static <T> List<T> list(ByteBuffer in, Supplier<T> element) {
        List<T> list = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            list.add(element.get());
        }
        return list;
    }

    private static <T> Map<String, T> map(ByteBuffer in, Supplier<T> value) {
        Map<String, T> map = new LinkedHashMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            map.put(text(in), value.get());
        }
        return map;
    }

    private static String text(ByteBuffer in) {
        return new String(bytes(in), UTF_8);
    }

    private static byte[] bytes(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return bytes;
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    private static final class Output extends ByteArrayOutputStream {
        Output number(int number) {
            writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(number).array());
            return this;
        }

        Output bytes(byte[] bytes) {
            number(bytes.length).writeBytes(bytes);
            return this;
        }

        Output text(String text) {
            return bytes(text.getBytes(UTF_8));
        }

        <T> void list(Collection<T> all, Consumer<T> writer) {
            number(all.size());
            all.forEach(writer);
        }
    }
}
