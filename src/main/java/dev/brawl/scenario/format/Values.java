package dev.brawl.scenario.format;

import dev.brawl.base.Names;
import dev.brawl.model.AttackType;
import dev.brawl.world.Entity;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Values as scenarios write them: entities by id, constants in lower case, and text quoted where YAML needs it. */
public final class Values {
    private static final Pattern PLAIN = Pattern.compile("[\\p{L}_]([\\p{L}\\p{N}_.#-]| (?=[\\p{L}\\p{N}]))*+");
    /** What YAML forbids, or would read as something else. Letters with accents stay as they are. */
    private static final Pattern ESCAPED =
            Pattern.compile("[\"\\\\\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\xA0\\x{FEFF}\\x{FFFE}\\x{FFFF}]");

    private static final Set<String> RESERVED = Set.of("null", "true", "false");

    private Values() {}

    /** The value as YAML, on one line. */
    public static String show(@Nullable Object value) {
        if (value instanceof Entity entity) {
            return show(entity.getId());
        }
        if (value instanceof Enum<?> constant) {
            return Names.fold(constant.name());
        }
        if (value instanceof AttackType type) {
            return Names.fold(type.name());
        }
        if (value instanceof Float number && Float.isFinite(number)) {
            return plain(new BigDecimal(number.toString()).setScale(2, RoundingMode.HALF_UP));
        }
        if (value instanceof Double number && Double.isFinite(number)) {
            return plain(BigDecimal.valueOf(number));
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(Values::show).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> show(entry.getKey()) + ": " + show(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return String.valueOf(value);
        }
        String text = value.toString();
        return PLAIN.matcher(text).matches() && !RESERVED.contains(Names.fold(text)) ? text : quote(text);
    }

    public static String quote(String text) {
        String escaped = ESCAPED.matcher(text)
                .replaceAll(match -> Matcher.quoteReplacement(StringEscapeUtils.escapeJava(match.group())));
        // Java's escapes are YAML's too, but Java leaves the delete character as it is.
        return '"' + escaped.replace("\177", "\\x7F") + '"';
    }

    /** A variable's value: a boolean, a number, or text. {@code 007} is text, since a number would lose its zeros. */
    public static @Nullable Object read(YamlNode node) {
        if (node.isNull()) {
            return null;
        }
        String text = node.text();
        if (node.kind != YamlNode.Kind.PLAIN) {
            return text;
        }
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return node.flag();
        }
        if (!YamlNode.isDecimal(text)) {
            return text;
        }
        if (text.contains(".")) {
            return node.decimal();
        }
        if (!text.matches("0|-?[1-9]\\d*")) {
            return text;
        }
        BigDecimal whole = new BigDecimal(text);
        int bits = whole.toBigInteger().bitLength();
        if (bits < Integer.SIZE) {
            return whole.intValue();
        }
        if (bits < Long.SIZE) {
            return whole.longValue();
        }
        return node.decimal();
    }

    private static String plain(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }
}
