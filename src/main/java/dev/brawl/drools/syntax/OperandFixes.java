package dev.brawl.drools.syntax;

import static org.drools.mvel.parser.printer.PrintUtil.printNode;

import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.DoubleLiteralExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.brawl.base.AnimationNames;
import dev.brawl.base.Names;
import dev.brawl.drools.session.Safeguards;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import org.drools.mvel.parser.ast.expr.PointFreeExpr;

/** Adjusts operands so that a comparison works as written. Each {@code fit} method returns whether it changed one. */
final class OperandFixes {
    private static final String GUARDS = Safeguards.class.getName();
    private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "%");
    private static final Set<String> LISTS = Set.of("of", "asList");

    private OperandFixes() {}

    /** Makes a literal comparable with this value: a name is spelt as models do, and a decimal rounded to a float. */
    static boolean fitLiteral(ValueInfo value, Expression other) {
        if (other instanceof UnaryExpr signed) {
            return fitLiteral(value, signed.getExpression());
        } else if (other instanceof DoubleLiteralExpr literal && value.type() == float.class) {
            float rounded = Float.parseFloat(literal.getValue().replace("_", ""));
            if (rounded == literal.asDouble() || Float.isInfinite(rounded)) {
                return false;
            }
            literal.setValue(BigDecimal.valueOf(rounded).toPlainString());
            return true;
        }
        if (!value.name() || !(other instanceof StringLiteralExpr literal)) {
            return false;
        }
        String text = literal.asString();
        return spell(literal, value.animation() ? AnimationNames.canonical(text) : Names.fold(text));
    }

    /** The same for the members of a list that is written out, as in {@code List.of("Boss", "Imp")}. */
    static boolean fitMembers(ValueInfo value, Expression list) {
        boolean changed = false;
        if (value.name() && list instanceof MethodCallExpr call && LISTS.contains(call.getNameAsString())) {
            for (Expression member : call.getArguments()) {
                changed |= fitLiteral(value, member);
            }
        }
        return changed;
    }

    /** For what an operator such as {@code matches} or {@code contains} looks for in a name. */
    static boolean fitPart(ValueInfo value, String operator, Expression part) {
        if (!value.name() || !(part instanceof StringLiteralExpr literal)) {
            return fitMembers(value, part);
        }
        String text = literal.asString();
        if (operator.equals("matches")) {
            return !text.startsWith("(?i)") && spell(literal, "(?i)" + text);
        }
        return spell(literal, Names.fold(text));
    }

    /** Wraps a text that is known only at run time in a call that spells it as a model or animation name. */
    static boolean fitText(ValueInfo value, ValueInfo text, Expression written) {
        if (!value.name() || text.name() || text.type() != String.class || written.isLiteralExpr()) {
            return false;
        }
        MethodCallExpr call = new MethodCallExpr(new NameExpr(GUARDS), value.animation() ? "animation" : "model");
        written.replace(call);
        call.setArguments(new NodeList<>(written));
        return true;
    }

    /** Whether {@link #fitText} made this call. */
    static boolean isFitted(MethodCallExpr call) {
        return call.getScope().filter(scope -> printNode(scope).equals(GUARDS)).isPresent();
    }

    /** Drools would give {@code $left : health - 10} the value of the first operand alone. */
    static Expression withSumEnclosed(Expression bound) {
        if (isArithmetic(bound)) {
            BinaryExpr sum = bound.asBinaryExpr();
            return new EnclosedExpr(
                    bound.getTokenRange().orElse(null),
                    new BinaryExpr(sum.getLeft(), sum.getRight(), sum.getOperator()));
        } else if (bound instanceof BinaryExpr test) {
            test.setLeft(withSumEnclosed(test.getLeft()));
        }
        return bound;
    }

    /** The first operand of a comparison. */
    static Expression leftOf(Expression operation) {
        return operation instanceof BinaryExpr binary ? binary.getLeft() : ((PointFreeExpr) operation).getLeft();
    }

    /** Whether both are whole numbers, so that their quotient is rounded. */
    static boolean areWhole(ValueInfo one, ValueInfo other) {
        return List.of(one, other).stream().allMatch(value -> value.type() == int.class);
    }

    private static boolean isArithmetic(Expression expression) {
        return expression instanceof BinaryExpr binary
                && ARITHMETIC.contains(binary.getOperator().asString());
    }

    private static boolean spell(StringLiteralExpr literal, String spelling) {
        if (spelling.equals(literal.asString())) {
            return false;
        }
        literal.setString(spelling);
        return true;
    }
}
