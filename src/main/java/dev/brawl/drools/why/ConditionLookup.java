package dev.brawl.drools.why;

import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.drools.pack.WrittenCondition;
import dev.brawl.drools.session.SessionView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.drools.base.base.ClassObjectType;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.constraint.Constraint;
import org.drools.modelcompiler.constraints.LambdaConstraint;

/** Leads from the parts of a compiled rule back to what its author wrote. */
final class ConditionLookup {
    final List<GroupElement> branches;

    private final CompiledRule rule;
    /** Its own first, and then the rest of its pack's, for those of a rule that it extends. */
    private final List<WrittenCondition> conditions = new ArrayList<>();

    ConditionLookup(SessionView view, SessionView.Rule rule) {
        this.branches = view.branches(rule);
        this.rule = rule.compiled();
        conditions.addAll(this.rule.conditions());
        rule.pack().rules().forEach(other -> conditions.addAll(other.conditions()));
    }

    static Class<?> typeOf(Pattern pattern) {
        return ((ClassObjectType) pattern.getObjectType()).getClassType();
    }

    static Stream<LambdaConstraint> constraints(Pattern pattern) {
        return pattern.getConstraints().stream()
                .filter(LambdaConstraint.class::isInstance)
                .map(LambdaConstraint.class::cast);
    }

    /** Whether it is a test of a kind that cannot be tried alone, such as an OOPath. */
    static boolean isOpaque(Constraint constraint) {
        return !(constraint instanceof LambdaConstraint)
                && !constraint.getClass().getPackageName().equals(SessionView.class.getPackageName());
    }

    /** Drools turns a forall into a not, with another inside or with constraints of its own making. */
    boolean isForall(GroupElement not, Pattern inner) {
        return rule.source().contains("forall")
                && (hasNot(not)
                        || constraints(inner).anyMatch(constraint -> position(constraint) == conditions.size()));
    }

    private static boolean hasNot(RuleConditionElement element) {
        return element.getNestedElements().stream()
                .anyMatch(inner -> inner instanceof GroupElement group && (group.isNot() || hasNot(group)));
    }

    /** How many things about the element can fail. */
    static int steps(RuleConditionElement element) {
        return element instanceof Pattern pattern
                ? 1 + pattern.getConstraints().size()
                : 2
                        + element.getNestedElements().stream()
                                .mapToInt(ConditionLookup::steps)
                                .sum();
    }

    int position(LambdaConstraint constraint) {
        String id = constraint.getEvaluator().getId();
        return IntStream.range(0, conditions.size())
                .filter(i -> conditions.get(i).constraintIds().contains(id))
                .findFirst()
                .orElse(conditions.size());
    }

    WrittenCondition condition(LambdaConstraint constraint) {
        int position = position(constraint);
        return position < conditions.size()
                ? conditions.get(position)
                : unplaced(constraint.getPredicateInformation().getStringConstraint());
    }

    /** Drools keeps no text of an eval, so they are matched by their order. */
    WrittenCondition eval(EvalCondition eval) {
        List<WrittenCondition> evals = rule.conditions().stream()
                .filter(condition -> condition.text().startsWith("eval("))
                .toList();
        for (GroupElement branch : branches) {
            List<RuleConditionElement> compiled = branch.getChildren().stream()
                    .filter(EvalCondition.class::isInstance)
                    .toList();
            for (int i = 0; i < compiled.size() && compiled.size() == evals.size(); i++) {
                if (compiled.get(i) == eval) {
                    return evals.get(i);
                }
            }
        }
        return unplaced("eval(...)");
    }

    String describe(Pattern pattern) {
        return constraints(pattern)
                .map(constraint -> condition(constraint).text())
                .distinct()
                .collect(Collectors.joining(", ", typeOf(pattern).getSimpleName() + "(", ")"));
    }

    int line(Pattern pattern) {
        List<String> lines = rule.source().lines().toList();
        String opening = typeOf(pattern).getSimpleName() + "(";
        return constraints(pattern)
                .mapToInt(constraint -> condition(constraint).line())
                .min()
                .orElse(rule.line()
                        + IntStream.range(0, lines.size())
                                .filter(i -> lines.get(i).contains(opening))
                                .findFirst()
                                .orElse(0));
    }

    private WrittenCondition unplaced(String text) {
        return new WrittenCondition(text, rule.line(), 0, List.of());
    }
}
