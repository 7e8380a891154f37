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
import java.util.zip.CRC32;

/** A compiled pack as bytes. It is read at every start, which is why it is not Java serialization. */
public final class PackFormat {
    /** "BRP" and the number of the layout. */
    private static final int MAGIC = 0x42525001;

    private PackFormat() {}

    /** The bytes of a pack, ending in a checksum. */
    public static byte[] write(CompiledPack pack) {
        Output out = new Output();
        out.number(MAGIC);
        out.texts(List.of(pack.name(), pack.folder(), pack.javaPackage(), pack.key(), pack.product()));
        out.text(pack.modelClass());
        out.number(pack.rules().size());
        pack.rules().forEach(rule -> write(rule, out));

        out.number(pack.warnings().size());
        for (Problem warning : pack.warnings()) {
            out.text(warning.file()).number(warning.line()).number(warning.column());
            out.text(warning.message());
        }
        out.number(pack.classesRead().size());
        pack.classesRead().forEach((name, hash) -> out.text(name).text(hash));
        out.number(pack.classes().size());
        pack.classes().forEach((name, bytes) -> out.text(name).bytes(bytes));
        out.number(checksum(out.toByteArray(), out.size()));
        return out.toByteArray();
    }

    /** The pack, unless the bytes are damaged or in another layout. */
    public static Optional<CompiledPack> read(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int end = bytes.length - Integer.BYTES;
        if (end < Integer.BYTES || in.getInt() != MAGIC || in.getInt(end) != checksum(bytes, end)) {
            return Optional.empty();
        }
        List<String> head = texts(in);
        String modelClass = text(in);
        List<CompiledRule> rules = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            rules.add(rule(in));
        }

        List<Problem> warnings = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            warnings.add(new Problem(Problem.Severity.WARNING, text(in), in.getInt(), in.getInt(), text(in)));
        }
        Map<String, String> classesRead = new LinkedHashMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            classesRead.put(text(in), text(in));
        }
        Map<String, byte[]> classes = new LinkedHashMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            classes.put(text(in), bytes(in));
        }
        return Optional.of(new CompiledPack(
                head.get(0),
                head.get(1),
                head.get(2),
                head.get(3),
                head.get(4),
                modelClass,
                rules,
                warnings,
                classesRead,
                classes));
    }

    private static void write(CompiledRule rule, Output out) {
        out.text(rule.name()).text(rule.file()).number(rule.line()).text(rule.source());
        out.number(rule.query() ? 1 : 0)
                .number(rule.enabled() ? 1 : 0)
                .texts(rule.events())
                .number(rule.salience());
        out.text(rule.group()).text(rule.replaces()).text(rule.model()).number(rule.reads());
        out.number(rule.conditions().size());
        for (WrittenCondition condition : rule.conditions()) {
            out.text(condition.text()).number(condition.line()).number(condition.column());
            out.texts(condition.constraintIds());
        }
    }

    private static CompiledRule rule(ByteBuffer in) {
        return new CompiledRule(
                text(in),
                text(in),
                in.getInt(),
                text(in),
                in.getInt() == 1,
                in.getInt() == 1,
                texts(in),
                in.getInt(),
                text(in),
                text(in),
                text(in),
                in.getInt(),
                conditions(in));
    }

    private static List<WrittenCondition> conditions(ByteBuffer in) {
        List<WrittenCondition> conditions = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            conditions.add(new WrittenCondition(text(in), in.getInt(), in.getInt(), texts(in)));
        }
        return conditions;
    }

    private static List<String> texts(ByteBuffer in) {
        List<String> texts = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            texts.add(text(in));
        }
        return texts;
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

        Output texts(Collection<String> texts) {
            number(texts.size());
            texts.forEach(this::text);
            return this;
        }
    }
}
