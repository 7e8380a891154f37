package dev.brawl.drools.rewrite;

import static dev.brawl.drools.syntax.DrlNodes.unwrapped;

import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ClassExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.DoubleLiteralExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.type.Type;
import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.drools.session.Safeguards;
import dev.brawl.drools.syntax.DrlNodes;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Translates an expression of a condition to Java, and refuses any kind of node that it does not know. Drools' own
 * translation drops casts and misjudges types, so it is left only the simplest comparisons, which it indexes.
 */
final class ExpressionTranslator {
    private static final Set<String> LISTS = Set.of("of", "asList");

    final List<String> errors = new ArrayList<>();
    final RuleDraft rule;
    final PackSymbols symbols;
    final MemberAccess members;

    private final Operators operators = new Operators(this);

    /**
     * The Java that says whether a test holds, and whether it fails. Through a missing link it does neither.
     *
     * @param certain whether it always does one of the two
     */
    record Truth(String holds, String fails, boolean certain) {}

    /** The scope is null for an expression outside any pattern. */
    ExpressionTranslator(RuleDraft rule, PackSymbols symbols, @Nullable PatternScope scope, boolean insidePattern) {
        this.rule = rule;
        this.symbols = symbols;
        this.members = new MemberAccess(this, scope, insidePattern);
    }

    static boolean isNegation(Expression node) {
        return node instanceof UnaryExpr unary && unary.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT;
    }

    static boolean isLogical(Expression written) {
        Expression node = unwrapped(written);
        return isNegation(node)
                ? isLogical(node.asUnaryExpr().getExpression())
                : node instanceof BinaryExpr binary && DrlNodes.isLogical(binary);
    }

    Operand refuse(String message) {
        errors.add(message);
        return Operand.WRONG;
    }

    Truth truth(Expression written) {
        Expression node = unwrapped(written);
        if (isNegation(node)) {
            Truth inner = truth(node.asUnaryExpr().getExpression());
            return new Truth(/* holds= */ inner.fails, /* fails= */ inner.holds, inner.certain);
        } else if (node instanceof BinaryExpr binary && DrlNodes.isLogical(binary)) {
            Truth left = truth(binary.getLeft());
            Truth right = truth(binary.getRight());
            boolean both = binary.getOperator() == BinaryExpr.Operator.AND;
            return new Truth(
                    "(" + left.holds + (both ? " && " : " || ") + right.holds + ")",
                    "(" + left.fails + (both ? " || " : " && ") + right.fails + ")",
                    left.certain && right.certain);
        }
        Operand test = readTest(node);
        return new Truth(
                test.guarded(test.java()),
                test.guarded("!" + test.java()),
                test.guards().isEmpty());
    }

    Operand readTest(Expression node) {
        Operand test = read(node);
        if (test.type() == boolean.class || test.value().isWrong()) {
            return test;
        }
        return test.type() == Boolean.class
                ? Operand.test("Boolean.TRUE.equals(" + test.java() + ")", test)
                : refuse(node + " must be a Boolean expression; compare it with something");
    }

    Operand read(Expression node) {
        return read(node, ValueInfo.OBJECT);
    }

    /** A literal is made comparable with the other value: a name is spelt as models do, and a decimal rounded. */
    Operand read(Expression node, ValueInfo other) {
        if (node instanceof DrlNodes.NullSafe scope) {
            return read(scope.getInner()).present();
        } else if (node instanceof EnclosedExpr enclosed) {
            return read(enclosed.getInner(), other);
        } else if (node instanceof LiteralExpr literal) {
            return readLiteral(literal, other);
        } else if (isLogical(node)) {
            Truth truth = truth(node);
            Operand test = Operand.test(truth.holds);
            return truth.certain ? test : test.guardedBy(Operand.test(truth.holds + " || " + truth.fails));
        } else if (node instanceof UnaryExpr unary) {
            return operators.unary(unary, other);
        } else if (node instanceof BinaryExpr binary) {
            return operators.binary(binary);
        } else if (node instanceof DrlNodes.WordTest test) {
            return operators.word(test);
        } else if (node instanceof ConditionalExpr choice) {
            return readChoice(choice, other);
        } else if (node instanceof CastExpr cast) {
            return readCast(cast);
        } else if (node instanceof InstanceOfExpr test) {
            Operand value = read(test.getExpression());
            ValueInfo type = type(test.getType());
            members.narrow(test.getExpression(), type.type());
            return isInstance(value, type);
        }
        return readAccess(node, other);
    }

    private Operand readAccess(Expression node, ValueInfo other) {
        if (node instanceof DrlNodes.PathStep) {
            return refuse("an OOPath must be a whole constraint, as in Entity($child : /children[health > 0])");
        } else if (node.isThisExpr()) {
            return members.own();
        } else if (node instanceof NameExpr name) {
            return members.name(name);
        } else if (node instanceof FieldAccessExpr field) {
            return members.field(field);
        } else if (node instanceof MethodCallExpr call) {
            return members.call(call, isList(call) ? other : ValueInfo.OBJECT);
        } else if (node instanceof ArrayAccessExpr element) {
            return members.element(element);
        } else if (node instanceof ClassExpr literal) {
            return Operand.literal(type(literal.getType()).type().getCanonicalName() + ".class", Class.class, false);
        } else if (node instanceof ObjectCreationExpr made
                && made.getAnonymousClassBody().isEmpty()) {
            ValueInfo type = type(made.getType());
            List<Operand> arguments =
                    made.getArguments().stream().map(this::read).toList();
            rule.needsOwnNodes = true;
            return Operand.of(
                    "new " + type.type().getCanonicalName() + "(" + Operand.list(arguments) + ")", type, arguments);
        }
        return refuse(ConstraintMistakes.unknownForm(node));
    }

    /** Whether it is a list that is written out, as in {@code List.of("Boss", "Imp")}. */
    static boolean isList(Expression node) {
        return node instanceof MethodCallExpr call
                && LISTS.contains(call.getNameAsString())
                && call.getScope().orElse(call).toString().matches("(java\\.util\\.)?(List|Set|Arrays)");
    }

    private Operand readLiteral(LiteralExpr literal, ValueInfo other) {
        String text = literal.toString();
        if (literal instanceof StringLiteralExpr string) {
            String value = string.asString();
            return text(
                    !other.name() ? value : other.animation() ? AnimationNames.canonical(value) : Names.fold(value));
        } else if (literal instanceof DoubleLiteralExpr number) {
            boolean single = text.matches(".*[fF]");
            float rounded = Float.parseFloat(number.getValue().replace("_", ""));
            return !single && other.unboxed() == float.class && Float.isFinite(rounded)
                    ? Operand.literal(BigDecimal.valueOf(rounded).toString() + "d", double.class, false)
                    : Operand.literal(text, single ? float.class : double.class, false);
        } else if (literal.isIntegerLiteralExpr() && text.matches("[1-9]\\d{9,}") && !fitsAnInt(text)) {
            return Operand.literal(text + "L", long.class, false);
        } else if (literal.isIntegerLiteralExpr() || literal.isLongLiteralExpr()) {
            return Operand.literal(
                    text, literal.isLongLiteralExpr() ? long.class : int.class, text.matches("0|[1-9]\\d{0,8}"));
        } else if (literal.isCharLiteralExpr()) {
            String letter = String.valueOf(literal.asCharLiteralExpr().asChar());
            return other.isText()
                    ? readLiteral(new StringLiteralExpr().setString(letter), other)
                    : Operand.literal(text, char.class, false);
        } else if (literal.isBooleanLiteralExpr() || literal.isNullLiteralExpr()) {
            return Operand.literal(text, literal.isNullLiteralExpr() ? Object.class : boolean.class, true);
        }
        return refuse(ConstraintMistakes.unknownForm(literal));
    }

    private static boolean fitsAnInt(String digits) {
        return new BigDecimal(digits).compareTo(BigDecimal.valueOf(Integer.MAX_VALUE)) <= 0;
    }

    static Operand text(String value) {
        // Drools looks for signs such as := in the text of a constraint, strings included.
        return Operand.literal(
                new StringLiteralExpr().setString(value).toString(), String.class, value.matches("[\\w .-]*"));
    }

    /** A text that is known only at run time, spelt as the model or animation name that it is compared with. */
    static Operand spelt(Operand text, ValueInfo other) {
        if (!other.name()
                || text.value().name()
                || !text.value().isText()
                || text.java().startsWith("\"")) {
            return text;
        }
        String speller = Safeguards.class.getName() + (other.animation() ? ".animation(" : ".model(");
        return Operand.of(speller + text.java() + ")", text.value().withName(true), text);
    }

    private Operand readChoice(ConditionalExpr choice, ValueInfo other) {
        Truth test = truth(choice.getCondition());
        Operand first = read(choice.getThenExpr(), other);
        Operand second = read(choice.getElseExpr(), other);
        ValueInfo value = TypeMembers.either(first.value(), second.value());
        if (value.isText() && first.value().name() != second.value().name()) {
            ValueInfo name = (first.value().name() ? first : second).value();
            first = spelt(read(choice.getThenExpr(), name), name);
            second = spelt(read(choice.getElseExpr(), name), name);
            value = value.withName(true).withAnimation(name.animation());
        }
        if (first.java().equals("null") || second.java().equals("null")) {
            ValueInfo given = (first.java().equals("null") ? second : first).value();
            value = given.withType(given.boxed()).withNullable(given.isEntity());
        } else if (first.value().isNumber() && second.value().isNumber()) {
            value = ValueInfo.of(TypeMembers.promoted(first.value(), second.value()));
        }
        Operand chosen = Operand.of("(" + test.holds + " ? " + first.java() + " : " + second.java() + ")", value);
        if (test.certain && first.guards().isEmpty() && second.guards().isEmpty()) {
            return chosen;
        }
        return chosen.guardedBy(
                Operand.test(test.holds + " ? " + first.hasValue() + " : " + test.fails + " && " + second.hasValue()));
    }

    private Operand readCast(CastExpr cast) {
        Operand value = read(cast.getExpression());
        ValueInfo type = type(cast.getType());
        if (value.value().isWrong() || type.isWrong()) {
            return Operand.WRONG;
        } else if (cast instanceof DrlNodes.InlineCast) {
            return narrowed(value, type.type());
        }
        rule.needsOwnNodes |= !value.type().isPrimitive();
        if (type.type().isPrimitive() && type.isNumber() && !value.type().isPrimitive()) {
            return Operand.of("((Number) " + value.java() + ")." + type.type() + "Value()", type, value);
        }
        ValueInfo result = value.value().withType(type.type());
        return value.castTo(type.isFloating() ? result : result.withRounding(ValueInfo.Rounding.NONE));
    }

    /** The value as this type. It has none if it is of another. */
    static Operand narrowed(Operand value, Class<?> type) {
        Operand test = isInstance(value, ValueInfo.of(type)).withGuards(List.of());
        return value.castTo(value.value().withType(type).withNullable(false)).guardedBy(test);
    }

    private static Operand isInstance(Operand value, ValueInfo type) {
        return Operand.test(
                "(Object) " + value.java() + " instanceof " + type.boxed().getCanonicalName(), value);
    }

    private ValueInfo type(Type written) {
        Class<?> type = symbols.type(written.asString());
        return type == null ? refuse(symbols.noType(written.asString())).value() : ValueInfo.of(type);
    }
}
