package dev.brawl.drools.syntax;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import dev.brawl.base.Names;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.drools.drl.ast.descr.AccumulateDescr;

/** The names of the properties that a rule's conditions read, of whatever objects, in lower case. */
public final class PropertiesRead {
    /** Stands for every property, where a whole fact is handed to Java. */
    public static final String ALL = "*";

    /** Comes before a name that is only compared with {@code ==} or {@code !=}, so that nothing inside it is read. */
    public static final String COMPARED = "=";

    private PropertiesRead() {}

    /** Those whose values the network keeps between events. An event rule reads what it only binds anew each time. */
    public static List<String> remembered(RuleTree rule, boolean isEventRule) {
        Set<String> facts = rule.when().walk().map(Condition::variable).collect(Collectors.toSet());
        Set<String> names = new TreeSet<>();
        rule.expressions()
                .flatMap(expression -> expression.tree().stream())
                .filter(tree -> !(isEventRule
                        && tree instanceof DrlNodes.Binding binding
                        && binding.getInner().isNameExpr()))
                .forEach(tree -> tree.walk(node -> add(node, facts, names)));
        if (rule.when()
                .walk()
                .anyMatch(each -> each.descr() instanceof AccumulateDescr own && !own.isExternalFunction())) {
            names.add(ALL);
        }
        return List.copyOf(names);
    }

    private static void add(Node node, Set<String> facts, Set<String> names) {
        if (node instanceof Expression && node instanceof NodeWithSimpleName<?> named) {
            String name = named.getNameAsString();
            boolean compared = node.getParentNode().orElse(null) instanceof BinaryExpr test
                    && (test.getOperator() == BinaryExpr.Operator.EQUALS
                            || test.getOperator() == BinaryExpr.Operator.NOT_EQUALS);
            boolean getter = node instanceof MethodCallExpr && name.startsWith("get");
            if (!name.startsWith("$")) {
                names.add((compared ? COMPARED : "") + Names.fold(getter ? name.substring("get".length()) : name));
            }
        }
        // A plain call with no object before it is one of the pack's functions.
        if (node.getClass() == MethodCallExpr.class
                && node instanceof MethodCallExpr call
                && !call.hasScope()
                && call.getArguments().stream().anyMatch(each -> each.isThisExpr() || isOneOf(each, facts))) {
            names.add(ALL);
        }
    }

    private static boolean isOneOf(Expression value, Set<String> variables) {
        return value.isNameExpr() && variables.contains(value.asNameExpr().getNameAsString());
    }
}
