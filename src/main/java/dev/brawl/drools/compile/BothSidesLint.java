package dev.brawl.drools.compile;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import dev.brawl.drools.rewrite.RuleDraft;
import dev.brawl.drools.syntax.Condition;
import dev.brawl.drools.syntax.DrlNodes;
import dev.brawl.drools.syntax.JavaBody;
import dev.brawl.drools.syntax.RuleTree;
import dev.brawl.event.HitAttempted;
import dev.brawl.model.Problem;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;

/** Points out a rule that changes a hit without asking on which side it is, so that it changes the hit twice. */
@RequiredArgsConstructor
final class BothSidesLint {
    private static final Set<String> CHANGES = Set.of("setForce", "setDrop", "absorb", "cancel");

    private final List<RuleTree> functions;

    /** Only for a pack without errors, whose Java all parses. */
    Optional<Problem> check(RuleDraft rule) {
        List<RuleTree> trees =
                rule.withAncestors().stream().map(each -> each.written).toList();
        for (Condition pattern : trees.get(trees.size() - 1).firstPatterns()) {
            if (List.of(HitAttempted.class.getSimpleName(), HitAttempted.class.getName())
                    .contains(pattern.name())) {
                List<Node> conditions = trees.stream()
                        .flatMap(RuleTree::expressions)
                        .<Node>flatMap(each -> each.tree().stream())
                        .toList();
                List<Node> commands = rule.written.bodies().stream()
                        .<Node>map(JavaBody::block)
                        .toList();
                List<Node> code =
                        Stream.concat(conditions.stream(), commands.stream()).toList();
                Set<String> hit = namesOf(List.of(pattern.variable(), "this"), code);
                List<Node> reached = withFunctions(code, hit);
                if (!asksForSide(reached) && changes(reached, namesOf(hit, reached))) {
                    return Optional.of(
                            Problem.warning(
                                    trees.get(trees.size() - 1).file(),
                                    pattern.line(),
                                    "rule \"" + rule.name()
                                            + "\" changes the hit on both sides, because HitAttempted comes once for the target"
                                            + " and once for the attacker; write HitIncoming (self is the target) or HitOutgoing (self is the attacker), or test role"));
                }
            }
        }
        return Optional.empty();
    }

    /** The code, and the bodies of the functions to which it passes the hit. */
    private List<Node> withFunctions(List<Node> code, Set<String> hit) {
        List<Node> reached = new ArrayList<>(code);
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < reached.size(); i++) {
            for (MethodCallExpr call : reached.get(i).findAll(MethodCallExpr.class, each -> !each.hasScope())) {
                for (RuleTree function : functions) {
                    if (function.name().equals(call.getNameAsString())
                            && (i >= code.size()
                                    || call.getArguments().stream()
                                            .anyMatch(argument -> hit.contains(argument.toString())))
                            && seen.add(function.name())) {
                        reached.add(function.bodies().get(0).block());
                    }
                }
            }
        }
        return reached;
    }

    /** These names, and the variables that are bound or set to one of them. */
    private static Set<String> namesOf(Collection<String> values, List<Node> code) {
        Set<String> names = new HashSet<>(values);
        code.forEach(root -> root.walk(node -> {
            if (node instanceof DrlNodes.Binding binding
                    && names.contains(binding.getInner().toString())) {
                names.add(binding.variable);
            } else if (node instanceof VariableDeclarator local
                    && local.getInitializer()
                            .filter(value -> names.contains(value.toString()))
                            .isPresent()) {
                names.add(local.getNameAsString());
            }
        }));
        return names;
    }

    /** To bind the role to a variable that nothing reads is no test. */
    private static boolean asksForSide(List<Node> code) {
        Set<String> role = namesOf(List.of("role", "getRole"), code);
        return code.stream()
                .flatMap(Node::stream)
                .anyMatch(node -> node instanceof Expression
                        && node instanceof NodeWithSimpleName<?> named
                        && role.contains(named.getNameAsString())
                        && !(node.getParentNode().orElse(node) instanceof DrlNodes.Binding binding
                                && binding.getParentNode().isEmpty()));
    }

    /** Only a hit has these methods, apart from cancel. */
    private static boolean changes(List<Node> code, Set<String> hit) {
        return code.stream()
                .flatMap(Node::stream)
                .anyMatch(node -> node instanceof MethodCallExpr call
                        && CHANGES.contains(call.getNameAsString())
                        && (!call.getNameAsString().equals("cancel")
                                || call.getScope()
                                        .map(scope -> hit.contains(scope.toString()))
                                        .orElse(true)));
    }
}
