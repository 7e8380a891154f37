package dev.brawl.drools.rewrite;

import static dev.brawl.drools.rewrite.ExpressionTranslator.isList;
import static dev.brawl.drools.rewrite.ExpressionTranslator.spelt;
import static dev.brawl.drools.syntax.DrlNodes.unwrapped;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.brawl.drools.rewrite.ValueInfo.Rounding;
import dev.brawl.drools.session.Comparisons;
import dev.brawl.drools.syntax.DrlNodes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Translates the operators of a condition. Arithmetic is Java's, and comparisons are by value, as in Drools. */
@RequiredArgsConstructor
final class Operators {
    private static final int FEWEST_HASHED = 6;

    /** A class file holds a text of 65,535 bytes, and a character may take three. */
    private static final int LONGEST_LITERAL = 20_000;

    private static final String COMPARISONS = Comparisons.class.getName();
    private static final Map<String, String> BIG_ARITHMETIC =
            Map.of("+", "add", "-", "subtract", "*", "multiply", "/", "divide", "%", "remainder");
    private static final Map<String, String> TEXT_TESTS = Map.of(
            "soundslike", "SoundsLike",
            "str[startsWith]", "StringStartsWith",
            "str[endsWith]", "StringEndsWith",
            "str[length]", "StringLengthWith");
    private static final Map<Class<?>, String> DATES = Map.of(
            Date.class,
            "convertDate",
            LocalDate.class,
            "convertDateLocal",
            LocalDateTime.class,
            "convertDateTimeLocal");

    private final ExpressionTranslator translator;

    /** The two sides of a comparison, each fitted to the other. */
    private record Sides(Operand left, Operand right) {
        boolean isWrong() {
            return left.value().isWrong() || right.value().isWrong();
        }
    }

    Operand unary(UnaryExpr unary, ValueInfo other) {
        String sign = unary.getOperator().asString();
        if (sign.equals("!")) {
            Operand test = translator.readTest(unary.getExpression());
            boolean plain = test.drl() != null && test.value().own();
            return Operand.test("!" + test.java(), test).withDrl(plain ? "!" + test.drl() : null);
        } else if (sign.length() > 1) {
            return translator.refuse(ConstraintMistakes.unknownForm(unary));
        }
        Operand value = number(translator.read(unary.getExpression(), other), sign);
        if (value.type() == BigDecimal.class || value.type() == BigInteger.class) {
            return sign.equals("-") ? Operand.of(value.java() + ".negate()", value.value(), value) : value;
        }
        ValueInfo result = value.value().withType(TypeMembers.promoted(value.value(), value.value()));
        return Operand.of("(" + sign + value.java() + ")", result, value).withFixed(value.fixed());
    }

    Operand binary(BinaryExpr binary) {
        String sign = binary.getOperator().asString();
        if (DrlNodes.isComparison(binary)) {
            return compare(sign, sides(binary.getLeft(), translator.read(binary.getLeft()), binary.getRight()));
        }
        Operand left = translator.read(binary.getLeft());
        Operand right = translator.read(binary.getRight());
        String java = "(" + left.java() + " " + sign + " " + right.java() + ")";
        if (new Sides(left, right).isWrong()) {
            return Operand.WRONG;
        } else if (sign.equals("+") && (left.value().isText() || right.value().isText())) {
            return Operand.of(java, ValueInfo.of(String.class), left, right);
        } else if (sign.matches("[&|^]") && left.value().unboxed() == boolean.class) {
            return Operand.of(java, ValueInfo.BOOLEAN, left, right);
        }
        translator.rule.needsOwnNodes |= sign.matches("[/%]");
        return arithmetic(sign, number(left, sign), number(right, sign));
    }

    private Operand arithmetic(String sign, Operand left, Operand right) {
        Class<?> type = TypeMembers.promoted(left.value(), sign.matches("<<|>>+") ? left.value() : right.value());
        if (new Sides(left, right).isWrong()) {
            return Operand.WRONG;
        } else if (!BIG_ARITHMETIC.containsKey(sign)
                && (!type.isPrimitive()
                        || left.value().isFloating()
                        || right.value().isFloating())) {
            return translator.refuse(sign + " needs whole numbers; cast with (int)");
        } else if (!type.isPrimitive()) {
            String convert = COMPARISONS + (type == BigDecimal.class ? ".decimal(" : ".integer(");
            String precision = type == BigDecimal.class ? ", java.math.MathContext.DECIMAL128)" : ")";
            String call = convert + left.java() + ")." + BIG_ARITHMETIC.get(sign) + "(" + convert + right.java() + ")";
            return Operand.of(call + precision, ValueInfo.of(type), left, right);
        }
        if (sign.equals("*")) {
            ConstraintMistakes.scaledRatio(left, right)
                    .or(() -> ConstraintMistakes.scaledRatio(right, left))
                    .ifPresent(translator::refuse);
        }
        ValueInfo value = ValueInfo.of(type);
        if (sign.equals("/") && !value.isFloating()) {
            ConstraintMistakes.zeroQuotient(left, right).ifPresent(translator::refuse);
            value = value.withRounding(right.fixed() ? Rounding.BY_LITERAL : Rounding.RATIO);
        } else if (sign.matches("[-+]") && right.value().rounding() == Rounding.RATIO && left.fixed()) {
            value = value.withRounding(Rounding.RATIO);
        }
        return Operand.of("(" + left.java() + " " + sign + " " + right.java() + ")", value, left, right);
    }

    /** A value whose type is known only at run time, such as one from a map, counts as a double. */
    private Operand number(Operand operand, String sign) {
        ValueInfo value = operand.value();
        translator.rule.needsOwnNodes |= !value.type().isPrimitive();
        if (value.type().isAssignableFrom(Double.class) && value.type() != Double.class) {
            return Operand.of("((Number) " + operand.java() + ").doubleValue()", ValueInfo.of(double.class), operand);
        }
        return value.isNumber() || value.isWrong() || value.unboxed() == char.class
                ? operand
                : translator.refuse(
                        sign + " needs numbers, and this is " + value.type().getSimpleName());
    }

    private Sides sides(Expression leftNode, Operand leftAlone, Expression rightNode) {
        int known = translator.errors.size();
        // Only a float that is stored is compared with a rounded decimal. The result of arithmetic is not.
        Operand right =
                translator.read(rightNode, unwrapped(leftNode).isBinaryExpr() ? ValueInfo.OBJECT : leftAlone.value());
        if (translator.errors.size() > known) {
            ConstraintMistakes.bareWord(leftAlone.value(), rightNode.toString())
                    .ifPresent(better -> translator.errors.set(known, better));
        }
        boolean refit =
                (leftAlone.fixed() || isList(leftNode)) && !unwrapped(rightNode).isBinaryExpr();
        Operand left = refit ? translator.read(leftNode, right.value()) : leftAlone;
        left = coerced(left, leftNode, right.value());
        right = coerced(right, rightNode, left.value());
        return new Sides(spelt(left, right.value()), spelt(right, left.value()));
    }

    /** As in Drools, a number, a truth value or a date may be written in quotes. */
    private Operand coerced(Operand operand, Expression node, ValueInfo other) {
        if (!(unwrapped(node) instanceof StringLiteralExpr literal)) {
            return operand;
        }
        String text = literal.asString();
        if (other.isConstant()) {
            return translator.refuse(ConstraintMistakes.comparedWithText(other, text));
        } else if (other.unboxed() == boolean.class && text.matches("true|false")) {
            return Operand.literal(text, boolean.class, true);
        } else if (other.isNumber() && !text.matches("[-+]?\\d+(\\.\\d+)?")) {
            return translator.refuse("a number is never equal to the text " + literal + "; write a number");
        } else if (DATES.containsKey(other.type())) {
            String convert = "org.drools.modelcompiler.util.EvaluationUtil." + DATES.get(other.type());
            return Operand.literal(convert + "(" + literal + ")", other.type(), false);
        }
        return operand;
    }

    private Operand compare(String sign, Sides sides) {
        Operand left = sides.left;
        Operand right = sides.right;
        boolean equality = sign.matches("[=!]=");
        if (sides.isWrong()) {
            return Operand.WRONG;
        }
        ConstraintMistakes.compared(left, right, equality)
                .or(() -> ConstraintMistakes.compared(right, left, equality))
                .ifPresent(translator::refuse);
        String pair = "(" + left.java() + ", " + right.java() + ")";
        boolean withNull = left.java().equals("null") || right.java().equals("null");
        String java;
        if (left.type().isPrimitive() && right.type().isPrimitive()) {
            java = left.java() + " " + sign + " " + right.java();
        } else if (!equality) {
            translator.rule.needsOwnNodes = true;
            java = COMPARISONS + ".order" + pair + " " + sign + " 0";
        } else if (withNull) {
            java = "(Object) " + left.java() + " " + sign + " " + right.java();
        } else {
            java = (sign.equals("==") ? "" : "!") + COMPARISONS + ".equal" + pair;
        }
        Operand test = Operand.test(java, left, right);
        if (equality
                && left.value().isEntity()
                && left.value().nullable()
                && right.value().nullable()) {
            test = test.guardedBy(Operand.test(left.java() + " != null || " + right.java() + " != null"));
        }
        if (isIndexable(left, right, equality)) {
            return test.withDrl(left.drl() + " " + sign + " " + right.drl());
        }
        return equality && isIndexable(right, left, true)
                ? test.withDrl(right.drl() + " " + sign + " " + left.drl())
                : test;
    }

    /** Whether it compares a property with a value from elsewhere, in a way that needs no conversion. */
    private static boolean isIndexable(Operand property, Operand other, boolean equality) {
        Class<?> type = property.type();
        if (!isSimple(property)
                || !isSimple(other)
                || !property.value().own()
                || other.value().own()) {
            return false;
        } else if (type == int.class || type == long.class) {
            // Drools' index for "<" under not and exists misreads its keys, and loops once a changed fact is deleted.
            boolean ordered = type == int.class && other.fixed();
            return type == other.type() ? equality || ordered : other.type() == int.class && other.fixed();
        } else if (other.java().equals("null")) {
            return equality && !type.isPrimitive();
        }
        boolean exact =
                type == Integer.class || type == Long.class || !property.value().isNumber();
        return equality && exact && type == other.type() && !type.isAssignableFrom(Double.class) && type != char.class;
    }

    /** Whether it is a literal, a variable or a chain of properties, and no test with an operator. */
    private static boolean isSimple(Operand operand) {
        return operand.drl() != null && (operand.fixed() || !operand.drl().matches(".*[!=<>].*"));
    }

    Operand word(DrlNodes.WordTest test) {
        String word = test.getNameAsString();
        Expression first = test.getArgument(0);
        Operand left = translator.read(first);
        if (word.equals("in")) {
            return isIn(test, left);
        } else if (test.getArguments().size() != 2) {
            return translator.refuse(word + " takes one value; write one test for each");
        }
        translator.rule.needsOwnNodes = true;
        Expression second = test.getArgument(1);
        return switch (word) {
            case "memberOf" -> contains(second, first);
            case "contains" -> contains(first, second);
            case "excludes" -> {
                Operand inside = contains(first, second);
                yield Operand.test("!" + inside.java(), inside);
            }
            case "matches" -> {
                Operand regex = regex(translator, left.value(), second);
                yield Operand.test(
                        COMPARISONS + ".matches(" + text(left, word) + ", " + regex.java() + ")", left, regex);
            }
            default -> textTest(word, left, second);
        };
    }

    private Operand textTest(String word, Operand left, Expression second) {
        if (!TEXT_TESTS.containsKey(word)) {
            return translator.refuse(word + " must be a whole constraint, on its own between commas");
        }
        ValueInfo part = left.value().withAnimation(false);
        Operand right = spelt(translator.read(second, part), part);
        return Operand.test(operator(TEXT_TESTS.get(word), text(left, word), right.java()), left, right);
    }

    private Operand isIn(DrlNodes.WordTest test, Operand left) {
        List<Operand> parts = new ArrayList<>(List.of(left));
        List<Operand> tests = new ArrayList<>();
        for (Expression member :
                test.getArguments().subList(1, test.getArguments().size())) {
            Sides sides = sides(test.getArgument(0), left, member);
            parts.add(sides.right);
            tests.add(compare("==", sides));
        }
        String texts = textList(parts.subList(1, parts.size()));
        if (texts != null && left.value().isText()) {
            return Operand.of(COMPARISONS + ".isAmong(" + left.java() + ", " + texts + ")", ValueInfo.BOOLEAN, tests);
        }
        // A value that may differ each time, such as a random one, is worked out only once.
        boolean once = test.getArgument(0).findFirst(MethodCallExpr.class).isPresent();
        String java = once
                ? COMPARISONS + ".isIn(" + left.java() + ", new Object[] {"
                        + Operand.list(parts.subList(1, parts.size())) + "})"
                : "(" + String.join(" || ", tests.stream().map(Operand::java).toList()) + ")";
        return Operand.of(java, ValueInfo.BOOLEAN, tests);
    }

    /** Many plain texts as one literal, with a line for each. A script's rule may name hundreds of models. */
    private static @Nullable String textList(List<Operand> members) {
        if (members.size() < FEWEST_HASHED
                || !members.stream().allMatch(each -> each.java().matches("\"[^\"\\\\]*\""))) {
            return null;
        }
        String lines = members.stream()
                .map(each -> each.java().replace("\"", ""))
                .collect(Collectors.joining("\\n", "\"", "\""));
        return lines.length() < LONGEST_LITERAL ? lines : null;
    }

    private Operand contains(Expression wholeNode, Expression partNode) {
        Operand part = translator.read(partNode);
        Operand whole = translator.read(wholeNode, part.value());
        ValueInfo name = whole.value().part();
        if (name.name()) {
            part = spelt(translator.read(partNode, name), name);
        }
        if (new Sides(whole, part).isWrong()) {
            return Operand.WRONG;
        }
        ConstraintMistakes.searched(whole.value(), wholeNode, part.value(), partNode)
                .ifPresent(translator::refuse);
        return Operand.test(operator("Contains", whole.java(), part.java()), whole, part);
    }

    /** A regular expression, which ignores case if it is tried on a name. */
    static Operand regex(ExpressionTranslator translator, ValueInfo text, Expression node) {
        Operand regex = translator.read(node);
        if (unwrapped(node) instanceof StringLiteralExpr literal) {
            try {
                return ExpressionTranslator.text((text.name() ? "(?i)" : "") + Pattern.compile(literal.asString()));
            } catch (PatternSyntaxException e) {
                return translator.refuse(literal + " is no regular expression: " + e.getDescription());
            }
        }
        return text.name() ? Operand.of("(\"(?i)\" + " + regex.java() + ")", regex.value(), regex) : regex;
    }

    private String text(Operand operand, String word) {
        if (!operand.value().isWrong() && !operand.type().isAssignableFrom(String.class)) {
            translator.refuse(
                    word + " needs a text, and this is " + operand.type().getSimpleName() + "; compare with ==");
        }
        return "(String) " + operand.java();
    }

    private static String operator(String name, String left, String right) {
        return "org.drools.model.operators." + name + "Operator.INSTANCE.eval(" + left + ", " + right + ")";
    }
}
