package dev.brawl.drools.syntax;

import com.github.javaparser.ParseProblemException;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import dev.brawl.drools.advice.RuleScope;
import dev.brawl.drools.advice.RuleScope.Member;
import dev.brawl.drools.advice.RuleScope.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.drools.drl.ast.descr.PackageDescr;
import org.jspecify.annotations.Nullable;

/** Tells the advice on an error what the rule around it names. */
public final class RuleScopes {
    private final Map<String, TreeMap<Integer, RuleTree>> trees = new HashMap<>();
    private final IdentityHashMap<RuleTree, Set<String>> unsure = new IdentityHashMap<>();
    private final Set<String> globals = new HashSet<>(Set.of("world"));
    private final List<String> types = new ArrayList<>();
    private final List<String> fields = new ArrayList<>();
    private final List<String> functions = new ArrayList<>();

    RuleScopes() {}

    public void add(RuleTree tree) {
        trees.computeIfAbsent(tree.file(), file -> new TreeMap<>()).put(tree.line(), tree);
    }

    public void add(PackageDescr file) {
        for (var type : file.getClassAndEnumDeclarationDescrs()) {
            types.add(type.getTypeName());
            fields.addAll(type.getFields().keySet());
        }
        file.getFunctions().forEach(function -> functions.add(function.getName()));
        file.getGlobals().forEach(global -> globals.add(global.getIdentifier()));
    }

    /** Notes that the commands of this rule are compiled without its conditions, which may have bound these names. */
    public void addPartial(RuleTree rule, Set<String> names) {
        unsure.put(rule, names);
    }

    /** The last rule or function that starts by this line. */
    @Nullable RuleTree around(String file, int line) {
        var entry = trees.getOrDefault(file, new TreeMap<>()).floorEntry(line);
        return entry == null ? null : entry.getValue();
    }

    RuleScope at(String file, int line) {
        RuleTree around = around(file, line);
        String event = around == null
                ? ""
                : around.firstPatterns().stream()
                        .map(Condition::name)
                        .findFirst()
                        .orElse("");
        RuleScope scope = new RuleScope(
                event,
                new LinkedHashMap<>(),
                new ArrayList<>(),
                types,
                fields,
                functions,
                globals,
                unsure.getOrDefault(around, Set.of()));
        if (around != null) {
            gather(around, scope);
        }
        return scope;
    }

    private static void gather(RuleTree rule, RuleScope scope) {
        rule.when()
                .walk()
                .filter(each -> !each.variable().isEmpty())
                .forEach(each -> scope.variables()
                        .put(each.variable(), each.kind() == Condition.Kind.PATTERN ? each.name() : ""));
        rule.expressions()
                .forEach(each -> each.tree().ifPresent(tree -> tree.walk(node -> note(node, each::line, scope))));
        for (JavaBody body : rule.bodies()) {
            try {
                body.block().walk(node -> note(node, body::line, scope));
            } catch (ParseProblemException e) {
                // Its syntax error is reported, and needs no names.
            }
        }
    }

    private static void note(Node node, ToIntFunction<Node> lines, RuleScope scope) {
        if (node instanceof DrlNodes.Binding binding) {
            scope.variables().put(binding.variable, "");
        } else if (node instanceof VariableDeclarator local) {
            scope.variables().put(local.getNameAsString(), local.getTypeAsString());
        } else if (node instanceof MethodCallExpr call) {
            String owner = call.getScope().map(Node::toString).orElse("");
            List<String> arguments =
                    call.getArguments().stream().map(Node::toString).toList();
            scope.members()
                    .add(new Member(owner, call.getNameAsString(), lines.applyAsInt(call), Use.CALLED, arguments));
        } else if (node instanceof FieldAccessExpr field) {
            scope.members()
                    .add(new Member(
                            field.getScope().toString(),
                            field.getNameAsString(),
                            lines.applyAsInt(field),
                            useOf(field),
                            List.of()));
        }
    }

    private static Use useOf(FieldAccessExpr field) {
        Node parent = field.getParentNode().orElse(field);
        if ((parent instanceof AssignExpr assignment && assignment.getTarget().equals(field))
                || (parent instanceof UnaryExpr step
                        && step.getOperator().asString().length() == 2)) {
            return Use.ASSIGNED;
        }
        return parent instanceof ExpressionStmt ? Use.ALONE : Use.READ;
    }
}
