package dev.brawl.drools.syntax;

import static org.drools.mvel.parser.printer.PrintUtil.printNode;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.brawl.drools.bridge.DroolsParsers;
import java.util.ArrayList;
import java.util.List;
import org.drools.mvel.parser.ast.expr.DrlxExpression;
import org.drools.mvel.parser.ast.expr.HalfBinaryExpr;
import org.drools.mvel.parser.ast.expr.HalfPointFreeExpr;
import org.drools.mvel.parser.ast.expr.PointFreeExpr;

/**
 * One constraint, rewritten so that names are in lower case and a comparison through a missing link is false.
 * Drools' own {@code !.} would not do: it skips the check under {@code !} and in a bare boolean.
 */
final class RewrittenConstraint {
    final DrlxExpression tree;
    final ExpressionReader reader;

    /** The tests that must pass before {@link #text} can be evaluated. */
    final List<String> linkChecks = new ArrayList<>();

    final String text;

    /** Throws a {@code ParseProblemException} for text that is no expression. */
    RewrittenConstraint(String written, ExpressionReader reader) {
        DrlxExpression parsed = DroolsParsers.constraint(written);
        if (parsed.getBind() != null && parsed.getExpr() instanceof BinaryExpr) {
            String before = printNode(parsed.getExpr());
            parsed = new DrlxExpression(parsed.getBind(), OperandFixes.withSumEnclosed(parsed.getExpr()));
            reader.changed |= !before.equals(printNode(parsed.getExpr()));
        }
        this.tree = parsed;
        this.reader = reader;
        if (tree.getBind() == null && isLogical(tree.getExpr())) {
            String checked = withChecks(tree.getExpr());
            text = reader.changed ? checked : written;
        } else {
            reader.read(tree);
            linkChecks.addAll(takeChecks());
            String binding = tree.getBind() == null ? "" : tree.getBind() + " : ";
            text = reader.changed ? binding + printNode(tree.getExpr()) : written;
        }
    }

    /** Whether it tests nothing, and only gives a value a name. */
    boolean isPureBinding() {
        Expression value = tree.getExpr();
        return tree.getBind() != null && !(value instanceof BinaryExpr || value instanceof PointFreeExpr);
    }

    /** The link checks and the constraint, as one expression. */
    String inline() {
        return linkChecks.isEmpty() ? text : String.join(" && ", linkChecks) + " && (" + text + ")";
    }

    /** Each side of {@code ||} gets its own checks, so that a missing link on one side does not fail the other. */
    private String withChecks(Expression expression) {
        if (!isLogical(expression)) {
            reader.read(expression);
            List<String> parts = takeChecks();
            reader.changed |= !parts.isEmpty();
            parts.add(printNode(expression));
            return parts.size() == 1 ? parts.get(0) : "(" + String.join(" && ", parts) + ")";
        } else if (expression instanceof EnclosedExpr enclosed) {
            return "(" + withChecks(enclosed.getInner()) + ")";
        } else if (expression instanceof UnaryExpr not) {
            return "!" + withChecks(not.getExpression());
        }
        BinaryExpr binary = expression.asBinaryExpr();
        return withChecks(binary.getLeft()) + " " + binary.getOperator().asString() + " "
                + withChecks(binary.getRight());
    }

    private List<String> takeChecks() {
        List<String> checks = new ArrayList<>();
        reader.links.stream().distinct().forEach(link -> checks.add(link + " != null"));
        reader.links.clear();
        return checks;
    }

    private static boolean isLogical(Expression expression) {
        if (expression instanceof EnclosedExpr enclosed) {
            return isLogical(enclosed.getInner());
        } else if (expression instanceof UnaryExpr unary) {
            return unary.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT && isLogical(unary.getExpression());
        }
        return expression instanceof BinaryExpr binary
                && (binary.getOperator() == BinaryExpr.Operator.AND || binary.getOperator() == BinaryExpr.Operator.OR)
                && !startsWithOperator(binary.getRight());
    }

    /** Whether it is like the second half of {@code health > 1 && < 5}, which cannot stand alone. */
    private static boolean startsWithOperator(Expression expression) {
        if (expression instanceof EnclosedExpr enclosed) {
            return startsWithOperator(enclosed.getInner());
        } else if (expression instanceof BinaryExpr binary) {
            return startsWithOperator(binary.getLeft());
        }
        return expression instanceof HalfBinaryExpr || expression instanceof HalfPointFreeExpr;
    }
}
