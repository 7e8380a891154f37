package dev.brawl.openbor.text;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as OpenBOR reads them: the longest valid prefix counts, and the rest is dropped. */
public final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");

    private Numbers() {}

    /** Whether the text starts with a digit, after an optional sign. */
    public static boolean isNumber(String text) {
        return isDigit(text, signLength(text));
    }

    /** Whether the text is a number and nothing more. */
    public static boolean isOnlyNumber(String text) {
        return DECIMAL.matcher(text).matches();
    }

    /** The whole number at the start, kept within 32 bits; 0 if there is none. */
    public static int integer(String text) {
        double magnitude = 0;
        for (int i = signLength(text); isDigit(text, i) && magnitude <= Integer.MAX_VALUE; i++) {
            magnitude = magnitude * 10 + (text.charAt(i) - '0');
        }
        return (int) clamp(text.startsWith("-") ? -magnitude : magnitude);
    }

    /** The decimal at the start, kept within 32 bits, if there is one. */
    public static Optional<Float> decimal(String text) {
        Matcher matcher = DECIMAL.matcher(text);
        return matcher.lookingAt() ? Optional.of((float) clamp(Double.parseDouble(matcher.group()))) : Optional.empty();
    }

    private static double clamp(double value) {
        return Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value));
    }

    private static int signLength(String text) {
        return text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    }

    private static boolean isDigit(String text, int index) {
        return index < text.length() && text.charAt(index) >= '0' && text.charAt(index) <= '9';
    }
}
