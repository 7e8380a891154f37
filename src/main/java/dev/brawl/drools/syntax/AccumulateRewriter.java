package dev.brawl.drools.syntax;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.NameExpr;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import lombok.RequiredArgsConstructor;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.GroupByDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;

/** Rewrites one {@code accumulate}, {@code groupby} or {@code collect}, so that each argument is a plain variable. */
@RequiredArgsConstructor
final class AccumulateRewriter {
    private static final Set<Class<?>> SUMMED = Set.of(Integer.class, Long.class, BigDecimal.class, BigInteger.class);

    private final ConditionRewriter conditions;
    private final RuleDraft rule;
    private final PackSymbols symbols;

    private final List<BaseDescr> input = new ArrayList<>();
    private final Set<String> outer = new HashSet<>();

    /** The input, if that is a single pattern. */
    private @Nullable PatternScope only;

    void rewrite(Condition source, PatternDescr result, ValueInfo wanted) {
        outer.addAll(rule.variables.keySet());
        Condition written = source.children().get(0);
        for (BaseDescr part : conditions.visit(written, ConditionRewriter.Role.COUNTED)) {
            input.addAll(part instanceof AndDescr all ? all.getDescrs() : List.of(part));
        }
        only = input.size() == 1 && input.get(0) instanceof PatternDescr ? conditions.last : null;
        Map<String, ValueInfo> results = new LinkedHashMap<>();
        if (source.descr() instanceof AccumulateDescr accumulate) {
            rewriteArguments(source, accumulate, results);
        } else if (input.size() > 1) {
            rule.error(result, "collect takes one plain pattern; write accumulate(...; $all : collectList($each))");
        } else {
            widenCollection(result, wanted.type(), (CollectDescr) source.descr());
        }
        rule.variables.keySet().retainAll(outer);
        results.forEach((name, value) -> {
            if (name.isEmpty()) {
                ConstraintMistakes.result(wanted, value).ifPresent(message -> rule.error(result, message));
            } else if (rule.variables.put(name, value) != null && !rule.isQuery()) {
                rule.error(result, name + " is bound already; choose another name, and compare the two with ==");
            }
        });
    }

    private void rewriteArguments(Condition source, AccumulateDescr accumulate, Map<String, ValueInfo> results) {
        int patterns = input.size();
        if (!accumulate.isExternalFunction()) {
            rule.readsAnything();
        }
        if (accumulate instanceof GroupByDescr groups) {
            rule.readsAnything();
            Operand key = variable(source.expressions().get(0));
            groups.setGroupingFunction(key.java());
            if (!source.variable().isEmpty()) {
                results.put(
                        source.variable(),
                        key.value().withType(key.value().boxed()).withLive(false));
            }
        }
        for (int i = 1; i < source.children().size(); i++) {
            Condition function = source.children().get(i);
            var call = accumulate.getFunctions().get(i - 1);
            ValueInfo argument = ValueInfo.OBJECT;
            for (int j = 0; j < function.expressions().size(); j++) {
                Operand operand = variable(function.expressions().get(j));
                call.getParams()[j] = operand.java();
                argument = operand.value();
            }
            if (call.isUnification()) {
                rule.error(accumulate, "write " + function.variable() + " : in place of :=");
            }
            results.put(function.variable(), resultOf(function.name(), argument));
        }
        if (input.size() > patterns) {
            accumulate.setInput(ConditionRewriter.asOne(input));
        }
    }

    /** A variable of the input that holds this value. A match for which a link is missing is left out. */
    private Operand variable(DrlExpression argument) {
        Expression tree = conditions.parse(argument).orElse(null);
        if (tree == null) {
            return Operand.WRONG;
        }
        ConditionCode code = conditions.code(argument.where, null);
        Operand value = code.translator.read(tree);
        code.checkFreshness(false);
        String name = tree.toString();
        boolean bound = tree instanceof NameExpr && !outer.contains(name) && rule.variables.containsKey(name);
        if (bound || value.value().isWrong() || (tree.isIntegerLiteralExpr() && value.drl() != null)) {
            return Operand.of(name, value.value());
        }
        PatternScope pattern = only;
        if (pattern != null && code.uses.inputs.stream().allMatch(each -> isOwn(pattern, each))) {
            ConditionCode inside = new ConditionCode(rule, symbols, argument.where, pattern, true);
            Operand own = inside.translator.read(tree);
            name = rule.newVariable();
            List<String> texts = inside.guards(own);
            texts.add(name + " : " + inside.bound(own));
            texts.forEach(text -> pattern.descr.addConstraint(ConstraintRewriter.constraint(argument.where, text)));
        } else {
            PatternDescr added = conditions.valuePattern(code, value, argument.where);
            code.finish();
            rule.watch(code.uses.watched);
            input.add(added);
            name = added.getIdentifier();
        }
        return Operand.of(name, value.value());
    }

    private static boolean isOwn(PatternScope pattern, String variable) {
        return (pattern.bindings.containsKey(variable) || variable.equals(pattern.descr.getIdentifier()))
                && !MemberAccess.hasMember(pattern.value.type(), variable);
    }

    private static ValueInfo resultOf(String function, ValueInfo argument) {
        ValueInfo member = argument.withType(argument.boxed()).withLive(false);
        return argument.isWrong()
                ? argument
                : switch (function) {
                    case "count" -> ValueInfo.of(Long.class);
                    case "sum" -> ValueInfo.of(SUMMED.contains(member.type()) ? member.type() : Double.class);
                    case "average" -> ValueInfo.of(member.type() == BigDecimal.class ? BigDecimal.class : Double.class);
                    case "variance", "standardDeviation" -> ValueInfo.of(Double.class);
                    case "min", "max" -> member;
                    case "collectList" -> ValueInfo.of(List.class).withArguments(List.of(member));
                    case "collectSet" -> ValueInfo.of(Set.class).withArguments(List.of(member));
                    default -> ValueInfo.OBJECT;
                };
    }

    /** Behind a {@code from}, Drools fills any collection but a plain list or set with parts of its own network. */
    private void widenCollection(PatternDescr pattern, Class<?> type, CollectDescr collect) {
        if (Objects.isNull(collect.getInputPattern().getSource()) || type == Collection.class) {
            return;
        }
        if (type.isAssignableFrom(ArrayList.class) || type == LinkedList.class) {
            pattern.setObjectType(List.class.getName());
        } else if (type.isAssignableFrom(HashSet.class)) {
            pattern.setObjectType(Set.class.getName());
        } else {
            rule.error(pattern, "collect these into a List or a Set");
        }
    }
}
