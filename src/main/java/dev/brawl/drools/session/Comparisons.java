package dev.brawl.drools.session;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiled rules call these where an operator of DRL is not that of Java. */
public final class Comparisons {
    private static final int MAX_PATTERNS = 1024;
    private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

    private static final int MAX_LISTS = 16_384;
    private static final Map<String, Set<String>> LISTS = new ConcurrentHashMap<>();

    private Comparisons() {}

    /** Numbers are equal by value, whatever their types, and a text is equal to the number that it spells. */
    public static boolean equal(@Nullable Object one, @Nullable Object other) {
        if (one instanceof Number || other instanceof Number) {
            return order(one, other) == 0;
        }
        return Objects.equals(asText(one), asText(other));
    }

    /** Negative, zero or positive. It is NaN, so that every comparison is false, if the two have no order. */
    @SuppressWarnings("unchecked")
    public static double order(@Nullable Object one, @Nullable Object other) {
        if (one == null || other == null) {
            return Double.NaN;
        } else if (!(one instanceof Number || other instanceof Number)) {
            return ((Comparable<Object>) Objects.requireNonNull(asText(one))).compareTo(asText(other));
        } else if (isWhole(one) && isWhole(other)) {
            return Long.compare(((Number) one).longValue(), ((Number) other).longValue());
        } else if (isPrimitive(one) && isPrimitive(other)) {
            double left = ((Number) one).doubleValue();
            double right = ((Number) other).doubleValue();
            return left == right ? 0 : left - right;
        }
        try {
            return decimal(one).compareTo(decimal(other));
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    public static boolean isIn(@Nullable Object value, @Nullable Object... members) {
        for (Object member : members) {
            if (equal(value, member)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the text is one of these lines, which are a literal. */
    public static boolean isAmong(@Nullable String text, String lines) {
        Set<String> members = LISTS.get(lines);
        if (members == null) {
            if (LISTS.size() > MAX_LISTS) {
                LISTS.clear();
            }
            members = new HashSet<>(Arrays.asList(lines.split("\n", -1)));
            LISTS.put(lines, members);
        }
        return members.contains(text);
    }

    public static boolean matches(@Nullable String text, @Nullable String regex) {
        if (PATTERNS.size() > MAX_PATTERNS) {
            PATTERNS.clear();
        }
        return text != null
                && regex != null
                && PATTERNS.computeIfAbsent(regex, Pattern::compile)
                        .matcher(text)
                        .matches();
    }

    public static BigDecimal decimal(Object number) {
        return number instanceof BigDecimal exact ? exact : new BigDecimal(number.toString());
    }

    public static BigInteger integer(Object number) {
        return decimal(number).toBigInteger();
    }

    /** In the mvel dialect, dividing whole numbers keeps the fraction. */
    public static double divide(long dividend, long divisor) {
        return (double) dividend / divisor;
    }

    public static float divide(float dividend, float divisor) {
        return dividend / divisor;
    }

    public static double divide(double dividend, double divisor) {
        return dividend / divisor;
    }

    private static @Nullable Object asText(@Nullable Object value) {
        return value instanceof Character ? value.toString() : value;
    }

    private static boolean isWhole(Object value) {
        return value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte;
    }

    private static boolean isPrimitive(Object value) {
        return isWhole(value) || value instanceof Float || value instanceof Double;
    }
}
