package dev.brawl.drools.why;

import dev.brawl.drools.bridge.RuleElement;
import dev.brawl.drools.bridge.RuleElement.Group;
import dev.brawl.drools.bridge.RuleElement.Kind;
import dev.brawl.drools.bridge.RuleElement.ObjectPattern;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.drools.pack.WrittenCondition;
import dev.brawl.drools.session.RankedRule;
import dev.brawl.drools.session.SessionView;
import dev.brawl.drools.syntax.Condition;
import dev.brawl.drools.syntax.RuleTree;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the text and line that the author wrote for each part of a compiled rule. */
final class ConditionLookup {
    final List<RuleElement> branches;

    private final CompiledRule rule;
    /** The rule's own conditions, then the rest of its pack's, which include any that it inherits. */
    private final List<WrittenCondition> conditions = new ArrayList<>();

    private @Nullable List<RuleTree> trees;

    ConditionLookup(SessionView view, RankedRule rule) {
        this.branches = view.branches(rule);
        this.rule = rule.compiled;
        conditions.addAll(this.rule.conditions());
        rule.pack.rules().forEach(other -> conditions.addAll(other.conditions()));
    }

    /** Drools turns a forall into a not, with another inside or with constraints of its own making. */
    boolean isForall(Group not, ObjectPattern inner) {
        return written(Condition.Kind.FORALL).findAny().isPresent()
                && (hasNot(not)
                        || inner.conditions().stream()
                                .anyMatch(constraint -> position(constraint) == conditions.size()));
    }

    private static boolean hasNot(Group outer) {
        return outer.children().stream()
                .anyMatch(inner -> inner instanceof Group group && (group.kind() == Kind.NOT || hasNot(group)));
    }

    /** How many things about the element can fail. */
    static int steps(RuleElement element) {
        if (element instanceof Group group) {
            return 2
                    + group.children().stream().mapToInt(ConditionLookup::steps).sum();
        }
        return element instanceof ObjectPattern pattern
                ? 1 + pattern.conditions().size()
                : 2;
    }

    int position(RuleElement.Condition constraint) {

        return IntStream.range(0, conditions.size())
                .filter(i -> isMadeFrom(constraint, conditions.get(i)))
                .findFirst()
                .orElse(conditions.size());
    }

    /** Drools keeps no text of a temporal operator, so that is found by its word and its variable. */
    private static boolean isMadeFrom(RuleElement.Condition constraint, WrittenCondition written) {
        return constraint.id().isEmpty()
                ? List.of(written.text().split("[^\\w$]+", -1))
                        .containsAll(List.of(constraint.text().split(" ", -1)))
                : written.constraintIds().contains(constraint.id());
    }

    WrittenCondition condition(RuleElement.Condition constraint) {
        int position = position(constraint);
        return position < conditions.size() ? conditions.get(position) : unplaced(constraint.text());
    }

    /** Drools keeps no text of an eval, so they are matched by their order. */
    WrittenCondition eval(RuleElement.Condition eval) {
        List<WrittenCondition> evals = rule.conditions().stream()
                .filter(condition -> condition.text().startsWith("eval("))
                .toList();
        for (RuleElement branch : branches) {
            List<RuleElement> compiled = ((Group) branch)
                    .children().stream()
                            .filter(RuleElement.Condition.class::isInstance)
                            .toList();
            if (compiled.size() == evals.size() && compiled.contains(eval)) {
                return evals.get(compiled.indexOf(eval));
            }
        }
        return unplaced("eval(...)");
    }

    String describe(ObjectPattern pattern) {
        return pattern.conditions().stream()
                .map(constraint -> condition(constraint).text())
                .distinct()
                .collect(Collectors.joining(", ", pattern.type().getSimpleName() + "(", ")"));
    }

    int line(ObjectPattern pattern) {
        return pattern.conditions().stream()
                .mapToInt(constraint -> condition(constraint).line())
                .min()
                .orElseGet(() -> written(Condition.Kind.PATTERN)
                        .filter(each -> each.name().equals(pattern.type().getSimpleName()))
                        .map(each -> rule.line() + each.line() - 1)
                        .findFirst()
                        .orElse(rule.line()));
    }

    /** The nodes of this kind in the rule's source, whose lines count from the rule's first. None unless it is DRL. */
    private Stream<Condition> written(Condition.Kind kind) {
        if (trees == null) {
            trees = rule.file().endsWith(".drl") ? RuleTree.of(rule.source()) : List.of();
        }
        return trees.stream()
                .filter(tree -> tree.name().equals(rule.name()))
                .flatMap(tree -> tree.when().walk())
                .filter(each -> each.kind() == kind);
    }

    private WrittenCondition unplaced(String text) {
        return new WrittenCondition(text, rule.line(), List.of());
    }
}
