package dev.brawl.balance;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A pack's variable, with the value that a fight gives it.
 *
 * @param label its name, perhaps after {@code attacker.}, {@code target.} or {@code world.}; without, all three get it
 */
public record Setting(String label, Object value) {
    /** The most values that one run may try, all settings together. */
    public static final int MAX_VALUES = 100;

    private static final Pattern HOLDER = Pattern.compile("^(attacker|target|world)\\.");
    private static final Pattern RANGE = Pattern.compile("(-?\\d{1,9})\\.\\.(-?\\d{1,9})(?::([1-9]\\d{0,8}))?");

    /**
     * Reads {@code NAME=VALUES}: words or numbers between commas, and ranges such as {@code 0..20:5}.
     *
     * @throws IllegalArgumentException if it is malformed
     */
    public static List<Setting> parse(String text) {
        String[] sides = text.split("=", 2);
        String label = sides[0].strip();
        if (sides.length < 2 || HOLDER.matcher(label).replaceFirst("").isEmpty()) {
            throw new IllegalArgumentException("'" + text + "' is not a name and its values, such as armor=0,1,2");
        }
        return Stream.of(sides[1].split(",", -1))
                .flatMap(item -> values(item.strip()))
                .distinct()
                .map(value -> new Setting(label, value))
                .toList();
    }

    /** The variable's own name. */
    public String name() {
        return HOLDER.matcher(label).replaceFirst("");
    }

    boolean isFor(String holder) {
        return !HOLDER.matcher(label).find() || label.startsWith(holder + ".");
    }

    private static Stream<Object> values(String item) {
        Matcher range = RANGE.matcher(item);
        if (range.matches()) {
            int from = Integer.parseInt(range.group(1));
            int to = Integer.parseInt(range.group(2));
            int step = range.group(3) == null ? 1 : Integer.parseInt(range.group(3));
            if (to < from || (to - from) / step >= MAX_VALUES) {
                throw new IllegalArgumentException(
                        "'" + item + "' must count up, in at most " + MAX_VALUES + " values");
            }
            return Stream.<Integer>iterate(from, value -> value <= to, value -> value + step)
                    .map(value -> value);
        }
        if (item.isEmpty() || item.matches("[-\\d.]*\\.\\..*")) {
            throw new IllegalArgumentException("'" + item + "' is no value, and no range such as 1..5 or 0..20:5");
        }
        if (item.matches("0|-?[1-9]\\d{0,8}")) {
            return Stream.of(Integer.valueOf(item));
        }
        if (item.matches("-?\\d{0,9}\\.\\d{1,9}")) {
            return Stream.of(Double.valueOf(item));
        }
        return Stream.of(item.matches("(?i)true|false") ? Boolean.valueOf(item) : item);
    }
}
