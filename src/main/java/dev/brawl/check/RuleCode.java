package dev.brawl.check;

import static dev.brawl.drools.syntax.DrlNodes.unwrapped;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import dev.brawl.drools.bridge.compiler.JavaTrees;
import dev.brawl.drools.syntax.Condition;
import dev.brawl.drools.syntax.DrlExpression;
import dev.brawl.drools.syntax.DrlNodes;
import dev.brawl.drools.syntax.JavaBody;
import dev.brawl.drools.syntax.RuleTree;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The questions that lints ask of the tree of one rule or function. */
final class RuleCode {
    final RuleTree tree;
    final List<Condition> eventPatterns;
    final List<Node> onEvent;
    final List<Node> conditions;
    final List<Node> commands;

    private final String file;
    private final IdentityHashMap<Node, ToIntFunction<Node>> linesByRoot = new IdentityHashMap<>();

    /**
     * A test of a value against texts.
     *
     * @param excludes whether it holds when the value is none of them
     */
    record Comparison(Expression test, Expression value, List<String> texts, boolean excludes) {}

    RuleCode(String folder, RuleTree tree) {
        this.tree = tree;
        file = folder + tree.file();
        eventPatterns = tree.firstPatterns();
        onEvent = roots(eventPatterns.stream().flatMap(pattern -> pattern.expressions().stream()));
        conditions = roots(tree.expressions());
        commands = tree.bodies().stream().<Node>map(JavaBody::block).toList();
        tree.bodies().forEach(body -> linesByRoot.put(body.block(), body::line));
    }

    List<String> events() {
        return eventPatterns.stream().map(Condition::name).toList();
    }

    List<Node> all() {
        return Stream.concat(conditions.stream(), commands.stream()).toList();
    }

    Problem warning(Node node, String message) {
        return Problem.warning(
                file,
                Objects.requireNonNull(linesByRoot.get(node.findRootNode())).applyAsInt(node),
                message);
    }

    static <T extends Node> List<T> find(List<Node> roots, Class<T> type) {
        List<T> found = new ArrayList<>();
        roots.forEach(root -> found.addAll(JavaTrees.all(root, type)));
        return found;
    }

    /** The calls of methods with one of these names that have at least one argument. */
    static List<MethodCallExpr> calls(List<Node> roots, String... names) {
        return find(roots, MethodCallExpr.class).stream()
                .filter(call -> List.of(names).contains(call.getNameAsString())
                        && call.getArguments().isNonEmpty())
                .toList();
    }

    /** The tests of this property, of any object, against written texts. */
    static List<Comparison> comparisons(List<Node> roots, String property) {
        List<Comparison> found = new ArrayList<>();
        for (Expression node : find(roots, Expression.class)) {
            boolean negated = node.getParentNode().orElse(node) instanceof UnaryExpr;
            if (node instanceof BinaryExpr test
                    && Set.of("==", "!=").contains(test.getOperator().asString())) {
                boolean excludes = test.getOperator() == BinaryExpr.Operator.NOT_EQUALS;
                found.add(new Comparison(test, unwrapped(test.getLeft()), texts(List.of(test.getRight())), excludes));
            } else if (node instanceof DrlNodes.WordTest test
                    && test.getNameAsString().equals("in")) {
                List<Expression> options =
                        test.getArguments().subList(1, test.getArguments().size());
                found.add(new Comparison(test, unwrapped(test.getArgument(0)), texts(options), negated));
            }
        }
        found.removeIf(comparison -> !nameOf(comparison.value).equals(property));
        return found;
    }

    /** The last name of a variable, property or call. */
    static String nameOf(Expression value) {
        return unwrapped(value) instanceof NodeWithSimpleName<?> named ? named.getNameAsString() : "";
    }

    /** The code before the dot of a call; empty if there is none. */
    static String receiver(MethodCallExpr call) {
        return call.getScope().map(scope -> unwrapped(scope).toString()).orElse("");
    }

    /** The content of a string. */
    static Optional<String> text(Expression value) {
        return unwrapped(value).toStringLiteralExpr().map(StringLiteralExpr::asString);
    }

    /** The contents of those that are strings. */
    static List<String> texts(List<? extends Expression> values) {
        return values.stream().flatMap(value -> text(value).stream()).toList();
    }

    private List<Node> roots(Stream<DrlExpression> expressions) {
        List<Node> roots = new ArrayList<>();
        expressions.forEach(expression -> expression.tree().ifPresent(root -> {
            linesByRoot.put(root.findRootNode(), expression::line);
            roots.add(root);
        }));
        return roots;
    }
}
