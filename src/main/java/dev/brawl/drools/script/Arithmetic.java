package dev.brawl.drools.script;

import static dev.brawl.drools.script.Conversions.convert;
import static dev.brawl.drools.script.ValueKind.ANY;
import static dev.brawl.drools.script.ValueKind.BOOLEAN;
import static dev.brawl.drools.script.ValueKind.DECIMAL;
import static dev.brawl.drools.script.ValueKind.EMPTY;
import static dev.brawl.drools.script.ValueKind.ENTITY;
import static dev.brawl.drools.script.ValueKind.NUMBER;
import static dev.brawl.drools.script.ValueKind.TEXT;
import static dev.brawl.drools.script.ValueKind.WHOLE;

import dev.brawl.script.Dynamic;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** A binary operator. It is Java's own where the kinds make that exact, and otherwise a function of {@link Dynamic}. */
@RequiredArgsConstructor
enum Arithmetic {
    TIMES("*", 12, "times", Dynamic::times),
    DIVIDE("/", 12, "divide", Dynamic::divide),
    REMAINDER("%", 12, "remainder", Dynamic::remainder),
    PLUS("+", 11, "plus", Dynamic::plus),
    MINUS("-", 11, "minus", Dynamic::minus),
    SHIFT_LEFT("<<", 10, "shiftLeft", Dynamic::shiftLeft),
    SHIFT_RIGHT(">>", 10, "shiftRight", Dynamic::shiftRight),
    LESS("<", 9, "less", Dynamic::less),
    MORE(">", 9, "more", Dynamic::more),
    AT_MOST("<=", 9, "atMost", Dynamic::atMost),
    AT_LEAST(">=", 9, "atLeast", Dynamic::atLeast),
    EQUAL("==", Term.EQUALITY, "equal", Dynamic::equal),
    UNEQUAL("!=", Term.EQUALITY, "!equal", (left, right) -> !Dynamic.equal(left, right)),
    BIT_AND("&", 7, "bitAnd", Dynamic::bitAnd),
    BIT_XOR("^", 6, "bitXor", Dynamic::bitXor),
    BIT_OR("|", 5, "bitOr", Dynamic::bitOr);

    private final String symbol;
    private final int rank;
    private final String function;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final BiFunction<@Nullable Object, @Nullable Object, @Nullable Object> evaluation;

    static Arithmetic of(String symbol) {
        return Stream.of(values())
                .filter(each -> each.symbol.equals(symbol))
                .findFirst()
                .orElseThrow();
    }

    Term apply(Term left, Term right) {
        boolean equality = this == EQUAL || this == UNEQUAL;
        boolean spells = this == PLUS && (left.kind() == TEXT || right.kind() == TEXT);
        noteUse(left, right, equality || spells);
        noteUse(right, left, equality || spells);
        Term typed = equality ? equality(left, right) : spells ? joined(left, right) : numeric(left, right);
        Term result = typed != null ? typed : dynamic(left, right);
        if (left.constant() == null || right.constant() == null) {
            return result;
        }
        Object value = evaluation.apply(left.constant(), right.constant());
        if (value instanceof Boolean truth) {
            return Term.coded(BOOLEAN, truth ? 1 : 0);
        }
        // The author's own sum reads better than its result, where Java gives the same.
        Term literal = Term.literal(value);
        return literal.kind() == result.kind() && literal.kind() != TEXT
                ? result.withConstant(literal.constant())
                : literal;
    }

    private void noteUse(Term operand, Term other, boolean suitsEntities) {
        ScriptVariable variable = operand.variable();
        if (variable != null) {
            boolean withPlainValue = this != PLUS && (other.kind().isNumeric() || other.kind() == TEXT);
            variable.use(false, !suitsEntities || withPlainValue);
        }
    }

    private boolean isComparison() {
        return rank == LESS.rank || rank == EQUAL.rank;
    }

    private Term dynamic(Term left, Term right) {
        Term call = Term.call(function, isComparison() ? BOOLEAN : ANY, convert(left, ANY), convert(right, ANY));
        return this == UNEQUAL ? call.withRank(Term.UNARY) : call;
    }

    private @Nullable Term joined(Term left, Term right) {
        boolean certain = (left.kind() == TEXT && !left.optional()) || (right.kind() == TEXT && !right.optional());
        return certain ? Conversions.spelt(left).operator(symbol, rank, Conversions.spelt(right), TEXT) : null;
    }

    private @Nullable Term equality(Term left, Term right) {
        if (left.kind() == EMPTY || right.kind() == EMPTY) {
            return withEmpty(left.kind() == EMPTY ? right : left);
        } else if (left.constant() != null && right.constant() == null) {
            return equality(right, left);
        }
        ValueKind kind = left.kind();
        Term other = right.constant() instanceof Integer code && kind.has(code) ? convert(right, kind) : right;
        if (kind == BOOLEAN && other.kind() == BOOLEAN && other.constant() != null) {
            return Dynamic.isTrue(other.constant()) == (this == EQUAL) ? left : Conversions.not(left);
        } else if (kind == other.kind() && (kind == TEXT || kind == ValueKind.ANIMATION)) {
            if (other.optional() && left.optional()) {
                return null;
            }
            Term same = left.optional()
                    ? Term.call(other.within(Term.PRIMARY) + ".equals", BOOLEAN, left)
                            .after(other)
                    : Term.call(left.within(Term.PRIMARY) + ".equals", BOOLEAN, other)
                            .after(left);
            return this == EQUAL ? same : Conversions.not(same);
        } else if (kind == other.kind() && (kind == ENTITY || kind == BOOLEAN || kind.isCoded())) {
            return left.operator(symbol, rank, other, BOOLEAN);
        }
        return left.optional() && right.optional() ? null : numeric(left, right);
    }

    private @Nullable Term withEmpty(Term other) {
        boolean never = other.kind().isWhole() || other.constant() != null;
        if (other.kind() == EMPTY || never) {
            return other.acts() ? null : Term.coded(BOOLEAN, never == (this == UNEQUAL) ? 1 : 0);
        }
        Term filled = Conversions.isFilled(other);
        return this == UNEQUAL ? filled : Conversions.not(filled);
    }

    private @Nullable Term numeric(Term leftValue, Term rightValue) {
        // A text is the one dynamic value that gives more than the empty value in a sum with a decimal.
        boolean decimalResult = (this == TIMES || this == DIVIDE || this == MINUS)
                && (leftValue.kind() == DECIMAL || rightValue.kind() == DECIMAL);
        if (!decimalResult
                && !(leftValue.kind().isNumeric() && rightValue.kind().isNumeric())) {
            return null;
        }
        Term left = number(leftValue);
        Term right = number(rightValue);
        if (isComparison()) {
            return left.operator(symbol, rank, right, BOOLEAN);
        }
        ValueKind kind = left.kind() == DECIMAL || right.kind() == DECIMAL
                ? DECIMAL
                : left.kind().or(right.kind());
        boolean optional = left.optional() || right.optional();
        boolean safeDivisor = right.constant() instanceof Number divisor
                && Math.abs(divisor.doubleValue()) >= (kind == DECIMAL && this == DIVIDE ? Double.MIN_NORMAL : 1);
        return switch (this) {
            case TIMES, PLUS, MINUS -> left.operator(symbol, rank, right, kind).withOptional(optional);
            case DIVIDE ->
                kind == NUMBER || (kind == WHOLE && !safeDivisor)
                        ? null
                        : safeDivisor
                                ? left.operator(symbol, rank, right, kind).withOptional(optional)
                                : Term.call("quotient", DECIMAL, left, right).withOptional(true);
            case REMAINDER ->
                optional || !safeDivisor
                        ? null
                        : convert(left, WHOLE).operator(symbol, rank, convert(right, WHOLE), WHOLE);
            case BIT_AND, BIT_XOR, BIT_OR -> kind == WHOLE ? left.operator(symbol, rank, right, WHOLE) : null;
            default -> null;
        };
    }

    private static Term number(Term term) {
        return term.kind().isDouble() ? term : convert(term, term.kind().isWhole() ? WHOLE : DECIMAL);
    }
}
