package dev.brawl.script;

import dev.brawl.base.Names;
import dev.brawl.event.FrameCommand;
import dev.brawl.world.Entity;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.LongBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The arithmetic of OpenBOR script, on values of any type. Null is the empty value: a sum with it is empty, and no
 * comparison with it holds. Dividing by zero gives it too. Whole numbers wrap at 32 bits, unless one of them is a
 * {@code Long}.
 */
public final class Dynamic {
    /** The empty value, where the type is {@code double}. */
    public static final double EMPTY = Double.NaN;

    private static final int MAX_TEXT = 1_000_000;
    private static final Pattern CONSTANT = Pattern.compile("openborconstant\\(\"(\\w+)\"\\)");
    private static final Pattern WHOLE = Pattern.compile("(-?)(?:0[xX](\\p{XDigit}+)|(\\d+))[uUlL]*");
    private static final Pattern DECIMAL = Pattern.compile("(-?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?)[fFlL]?");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([srnt\"'\\\\])");

    private Dynamic() {}

    /** The value of a number, a text in quotes or an {@code openborconstant}, as a script writes it; else null. */
    public static @Nullable Object parse(String written) {
        if (written.length() > 1 && written.startsWith("\"") && written.endsWith("\"")) {
            return ESCAPE.matcher(written.substring(1, written.length() - 1))
                    .replaceAll(escape -> Matcher.quoteReplacement(
                            String.valueOf(" \r\n\t\"'\\".charAt("srnt\"'\\".indexOf(escape.group(1))))));
        }
        Matcher whole = WHOLE.matcher(written);
        if (whole.matches()) {
            boolean hex = whole.group(2) != null;
            try {
                long number = Long.parseLong(whole.group(1) + whole.group(hex ? 2 : 3), hex ? 16 : 10);
                return number == (int) number && !Names.fold(written).contains("ll")
                        ? (Object) (int) number
                        : (Object) number;
            } catch (NumberFormatException e) {
                return null;
            }
        }
        Matcher decimal = DECIMAL.matcher(written);
        if (decimal.matches()) {
            return Double.valueOf(decimal.group(1));
        }
        Matcher constant = CONSTANT.matcher(written);
        OptionalInt code = constant.matches() ? Codes.find(constant.group(1)) : OptionalInt.empty();
        return code.isPresent() ? (Object) code.getAsInt() : null;
    }

    /** An argument of a {@code @cmd} line, from 0; empty if the line has too few. */
    public static @Nullable Object argument(FrameCommand command, int index) {
        return command.has(index) ? parse(command.getArguments().get(index)) : null;
    }

    /** Fails the rule, where a script does what cannot be translated. It stands in for a value of any type. */
    @SuppressWarnings("DoNotCallSuggester")
    public static @Nullable Object unsupported(String message) {
        throw new IllegalStateException(message);
    }

    /** Works out a value for its effects, and gives true. */
    public static boolean discard(@Nullable Object value) {
        return true;
    }

    /** Works out both, and gives the first. */
    public static @Nullable Object first(@Nullable Object value, @Nullable Object other) {
        return value;
    }

    public static Object valueOr(@Nullable Object value, Object fallback) {
        return value == null ? fallback : value;
    }

    public static double decimalOr(double value, double fallback) {
        return Double.isNaN(value) ? fallback : value;
    }

    /** A number as a value of any type, so that {@link #EMPTY} is null. */
    public static @Nullable Object boxed(@Nullable Object value) {
        return value instanceof Double number && number.isNaN() ? null : value;
    }

    public static boolean isNumber(@Nullable Object value) {
        return value instanceof Number || value instanceof Boolean;
    }

    public static boolean isNumber(double value) {
        return !Double.isNaN(value);
    }

    /** False for the empty value, for zero and for a text with no letters. */
    public static boolean isTrue(@Nullable Object value) {
        if (isNumber(value)) {
            return Math.abs(decimal(value)) > 0;
        }
        return value != null && !value.equals("");
    }

    /** Without its fraction; 0 if it is no number. */
    public static int whole(@Nullable Object value) {
        return (int) wide(value);
    }

    private static long wide(@Nullable Object value) {
        return value instanceof Number number ? number.longValue() : Boolean.TRUE.equals(value) ? 1 : 0;
    }

    /** {@link #EMPTY} if it is no number. */
    public static double decimal(@Nullable Object value) {
        return value instanceof Number number ? number.doubleValue() : value instanceof Boolean ? whole(value) : EMPTY;
    }

    /** Null if it is no text. */
    public static @Nullable String text(@Nullable Object value) {
        return value instanceof String text ? text : null;
    }

    /** Null if it is no entity. */
    public static @Nullable Entity entity(@Nullable Object value) {
        return value instanceof Entity entity ? entity : null;
    }

    /** As it is written when it is added to a text. An entity's id stands for its address. */
    public static String spell(@Nullable Object value) {
        if (isDecimal(value)) {
            return String.format(Locale.ROOT, "%f", decimal(value));
        } else if (value instanceof String text) {
            return text;
        } else if (value instanceof Entity entity) {
            return "#" + entity.getId();
        }
        return isNumber(value) ? Long.toString(wide(value)) : value == null ? "<empty>" : "#";
    }

    /** The name of the variable that a text or a number stands for. */
    public static String key(@Nullable Object name) {
        if (!(name instanceof String) && !isNumber(name)) {
            throw new IllegalArgumentException("a variable's name must be a text or a number, not " + spell(name));
        }
        return name instanceof String text ? text : Long.toString(wide(name));
    }

    /** The text from this position on; -1 if the position is. */
    public static Object textFrom(String text, int position) {
        return position < 0 ? (Object) position : text.substring(position);
    }

    /** The number by which {@code typeof} tells its type. */
    public static int typeOf(@Nullable Object value) {
        String whole = value instanceof Long ? "VT_INTEGER64" : "VT_INTEGER";
        return Codes.constant(
                value == null
                        ? "VT_EMPTY"
                        : isDecimal(value)
                                ? "VT_DECIMAL"
                                : isNumber(value) ? whole : value instanceof String ? "VT_STR" : "VT_PTR");
    }

    /** The position of the first label that equals the value; -1 if none does. */
    public static int caseOf(@Nullable Object value, @Nullable Object... labels) {
        for (int i = 0; i < labels.length; i++) {
            if (labels[i] != null && equal(value, labels[i])) {
                return i;
            }
        }
        return -1;
    }

    /** Joins them if either is a text. */
    public static @Nullable Object plus(@Nullable Object left, @Nullable Object right) {
        if (left instanceof String || right instanceof String) {
            String joined = spell(left) + spell(right);
            if (joined.length() > MAX_TEXT) {
                throw new IllegalStateException("a text has grown past 1,000,000 characters");
            }
            return joined;
        }
        return sum(left, right, Math::addExact, Double::sum);
    }

    public static @Nullable Object minus(@Nullable Object left, @Nullable Object right) {
        return sum(left, right, Math::subtractExact, (one, other) -> one - other);
    }

    public static @Nullable Object times(@Nullable Object left, @Nullable Object right) {
        return sum(left, right, Math::multiplyExact, (one, other) -> one * other);
    }

    public static @Nullable Object divide(@Nullable Object left, @Nullable Object right) {
        return sum(left, right, (one, other) -> one / other, Dynamic::quotient);
    }

    public static double quotient(double left, double right) {
        return right == 0 ? EMPTY : left / right;
    }

    public static @Nullable Object remainder(@Nullable Object left, @Nullable Object right) {
        return ofWholes(left, right, (one, other) -> one % other);
    }

    public static @Nullable Object bitAnd(@Nullable Object left, @Nullable Object right) {
        return ofWholes(left, right, (one, other) -> one & other);
    }

    public static @Nullable Object bitOr(@Nullable Object left, @Nullable Object right) {
        return ofWholes(left, right, (one, other) -> one | other);
    }

    public static @Nullable Object bitXor(@Nullable Object left, @Nullable Object right) {
        return ofWholes(left, right, (one, other) -> one ^ other);
    }

    public static @Nullable Object shiftLeft(@Nullable Object left, @Nullable Object right) {
        return canShift(left, right) ? ofWholes(left, right, (bits, by) -> bits << by) : null;
    }

    /** Zeros come in at the top, also for a number below zero. */
    public static @Nullable Object shiftRight(@Nullable Object left, @Nullable Object right) {
        return canShift(left, right)
                ? ofWholes(left, right, (bits, by) -> left instanceof Long ? bits >>> by : (int) bits >>> by)
                : null;
    }

    /** Without its sign, and of the same type. */
    public static @Nullable Object magnitude(@Nullable Object value) {
        return less(value, 0) ? minus(0, value) : value;
    }

    /** Whole if both are, and the exponent is not negative. */
    public static @Nullable Object power(@Nullable Object base, @Nullable Object exponent) {
        double power = StrictMath.pow(decimal(base), decimal(exponent));
        boolean whole = !isDecimal(base) && !isDecimal(exponent) && atLeast(exponent, 0) && Math.abs(power) < 0x1p31;
        return whole ? (Object) (int) Math.round(power) : boxed(power);
    }

    /** An entity or an array equals only itself. */
    public static boolean equal(@Nullable Object left, @Nullable Object right) {
        return left == null ? right == null : left == right || holds(left, right, order -> order == 0);
    }

    public static boolean less(@Nullable Object left, @Nullable Object right) {
        return holds(left, right, order -> order < 0);
    }

    public static boolean more(@Nullable Object left, @Nullable Object right) {
        return holds(left, right, order -> order > 0);
    }

    public static boolean atMost(@Nullable Object left, @Nullable Object right) {
        return holds(left, right, order -> order <= 0);
    }

    public static boolean atLeast(@Nullable Object left, @Nullable Object right) {
        return holds(left, right, order -> order >= 0);
    }

    private static boolean holds(@Nullable Object left, @Nullable Object right, IntPredicate order) {
        if (left instanceof String one && right instanceof String other) {
            return order.test(one.compareTo(other));
        } else if (!isNumber(left) || !isNumber(right)) {
            return false;
        }
        return order.test(
                isDecimal(left) || isDecimal(right)
                        ? (int) Math.signum(decimal(left) - decimal(right))
                        : Long.compare(wide(left), wide(right)));
    }

    private static boolean canShift(@Nullable Object bits, @Nullable Object by) {
        return whole(by) >= 0 && whole(by) < (bits instanceof Long ? Long.SIZE : Integer.SIZE);
    }

    private static boolean isDecimal(@Nullable Object value) {
        return value instanceof Double || value instanceof Float;
    }

    private static @Nullable Object sum(
            @Nullable Object left, @Nullable Object right, LongBinaryOperator wholes, DoubleBinaryOperator decimals) {
        return isDecimal(left) || isDecimal(right)
                ? boxed(decimals.applyAsDouble(decimal(left), decimal(right)))
                : ofWholes(left, right, wholes);
    }

    private static @Nullable Object ofWholes(
            @Nullable Object left, @Nullable Object right, LongBinaryOperator operator) {
        try {
            if (!isNumber(left) || !isNumber(right)) {
                return null;
            }
            long result = operator.applyAsLong(wide(left), wide(right));
            return left instanceof Long || right instanceof Long ? (Object) result : (Object) (int) result;
        } catch (ArithmeticException e) {
            return null;
        }
    }
}
