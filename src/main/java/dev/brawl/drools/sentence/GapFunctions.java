package dev.brawl.drools.sentence;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a meaning in Drools' format can do to the words in a gap, as in <code>{name!uc}</code>. */
final class GapFunctions {
    private static final Pattern FROM_FIRST_LETTER = Pattern.compile("(\\p{L})(.*)");

    private GapFunctions() {}

    static String apply(@Nullable String function, String words) {
        if (function == null) {
            return words;
        }
        return switch (function) {
            case "uc" -> words.toUpperCase(Locale.ROOT);
            case "lc" -> words.toLowerCase(Locale.ROOT);
            case "ucfirst" ->
                FROM_FIRST_LETTER
                        .matcher(words)
                        .replaceFirst(found ->
                                Matcher.quoteReplacement(apply("uc", found.group(1)) + apply("lc", found.group(2))));
            case "num" -> number(words);
            default -> chosen(function, words);
        };
    }

    /** Keeps the digits. Two after the last point or comma are hundredths. */
    private static String number(String words) {
        String digits = words.replaceAll("[^-\\d]", "");
        if (!digits.matches("-?\\d+")) {
            return words;
        }
        return new BigDecimal(digits)
                .movePointLeft(words.matches(".*[.,]\\d\\d(\\D.*)?") ? 2 : 0)
                .toPlainString();
    }

    /** Picks from choices such as {@code hot?1/warm?2/0}, of which the last is for any other words. */
    private static String chosen(String choices, String words) {
        for (String choice : choices.split("/", -1)) {
            int mark = choice.indexOf('?');
            if (mark < 0 ? choices.contains("?") : choice.substring(0, mark).equalsIgnoreCase(words)) {
                return choice.substring(mark + 1);
            }
        }
        return words;
    }
}
