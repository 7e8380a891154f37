package dev.brawl.drools.rewrite;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import dev.brawl.drools.syntax.Condition;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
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

    /** Returns what is known of the result. */
    ValueInfo rewrite(Condition source, PatternDescr result, ValueInfo wanted) {
        outer.addAll(rule.variables.keySet());
        Condition written = source.children().get(0);
        for (BaseDescr part : conditions.visit(written, ConditionRewriter.Role.COUNTED)) {
            input.addAll(part instanceof AndDescr all ? all.getDescrs() : List.of(part));
        }
        only = input.size() == 1 && input.get(0) instanceof PatternDescr ? conditions.last : null;
        Map<String, ValueInfo> results = new LinkedHashMap<>();
        ValueInfo gathered = wanted;
        if (source.descr() instanceof AccumulateDescr accumulate) {
            rewriteArguments(source, accumulate, results);
            InlineAccumulate.mistakeIn(accumulate, name -> outer.contains(name) || symbols.global(name) != null)
                    .ifPresent(message -> rule.error(accumulate, message));
            gathered = wanted.matching(results.getOrDefault("", wanted));
        } else if (input.size() > 1) {
            rule.error(result, "collect takes one plain pattern; write accumulate(...; $all : collectList($each))");
        } else {
            ValueInfo member = only == null ? ValueInfo.OBJECT : only.value;
            gathered = ValueInfo.of(widenCollection(result, wanted.type(), (CollectDescr) source.descr()))
                    .withArguments(member.name() ? List.of(member) : List.of());
        }
        rule.variables.keySet().retainAll(outer);
        results.forEach((name, value) -> {
            if (name.isEmpty()) {
                ConstraintMistakes.result(wanted, value).ifPresent(message -> rule.error(result, message));
            } else if (rule.variables.put(name, value) != null && !rule.isQuery()) {
                rule.error(result, name + " is bound already; choose another name, and compare the two with ==");
            }
        });
        return gathered;
    }

    private void rewriteArguments(Condition source, AccumulateDescr accumulate, Map<String, ValueInfo> results) {
        if (!accumulate.isExternalFunction() || accumulate instanceof GroupByDescr) {
            rule.readsAnything();
        }
        List<Condition> functions =
                source.children().subList(1, source.children().size());
        if (functions.stream().anyMatch(function -> function.expressions().size() > 1)) {
            rule.error(accumulate, "a function of an accumulate takes one value");
        }
        List<Expression> trees = new ArrayList<>();
        Stream.concat(
                        functions.stream(),
                        Stream.of(source).filter(groups -> !groups.expressions().isEmpty()))
                .forEach(each -> trees.add(each.expressions().stream()
                        .findFirst()
                        .flatMap(conditions::parse)
                        .orElseGet(() -> new IntegerLiteralExpr("1"))));
        ConditionCode code = conditions.code(accumulate, null);
        List<Operand> values = trees.stream().map(code.translator::read).toList();
        code.checkFreshness(false);
        List<String> names = variables(trees, values, code, accumulate);
        for (int i = 0; i < functions.size(); i++) {
            Condition function = functions.get(i);
            if (accumulate.getFunctions().get(i).isUnification()) {
                rule.error(accumulate, "write " + function.variable() + " : in place of :=");
            }
            String variable = function.variable().isEmpty() ? null : function.variable();
            accumulate
                    .getFunctions()
                    .set(
                            i,
                            new AccumulateDescr.AccumulateFunctionCallDescr(
                                    function.name(), variable, false, new String[] {names.get(i)}));
            results.put(
                    function.variable(), resultOf(function.name(), values.get(i).value()));
        }
        if (accumulate instanceof GroupByDescr groups) {
            groups.setGroupingFunction(names.get(functions.size()));
            if (!source.variable().isEmpty()) {
                results.put(
                        source.variable(),
                        resultOf("min", values.get(functions.size()).value()));
            }
        }
    }

    /**
     * Variables of the input that hold these values. Drools can read several only from one pattern. A match for which
     * a link is missing is left out.
     */
    private List<String> variables(
            List<Expression> trees, List<Operand> values, ConditionCode code, AccumulateDescr accumulate) {
        PatternScope pattern = only;
        List<String> names = new ArrayList<>();
        if (values.stream().anyMatch(value -> value.value().isWrong())
                || (trees.stream().allMatch(this::needsNoPattern) && (trees.size() <= 1 || pattern != null))) {
            trees.forEach(tree -> names.add(tree.toString()));
        } else if (pattern != null && code.uses.inputs.stream().allMatch(each -> isOwn(pattern, each))) {
            for (Expression tree : trees) {
                names.add(needsNoPattern(tree) ? tree.toString() : bind(pattern, tree));
            }
        } else {
            values.forEach(value -> names.add(rule.newVariable()));
            input.add(code.bindingPattern(values, names));
            code.finish();
            accumulate.setInput(ConditionRewriter.asOne(input));
        }
        return names;
    }

    private boolean needsNoPattern(Expression tree) {
        String name = tree.toString();
        return name.equals("1") || (rule.variables.containsKey(name) && !outer.contains(name));
    }

    private String bind(PatternScope pattern, Expression tree) {
        ConditionCode code = new ConditionCode(rule, symbols, pattern.descr, pattern, true);
        String name = rule.newVariable();
        code.bind(pattern.descr, name, code.translator.read(tree));
        return name;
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
    private Class<?> widenCollection(PatternDescr pattern, Class<?> type, CollectDescr collect) {
        if (collect.getInputPattern().getSource() == null || type == Collection.class) {
            return type;
        }
        if (type.isAssignableFrom(ArrayList.class) || type == LinkedList.class) {
            pattern.setObjectType(List.class.getName());
            return List.class;
        } else if (type.isAssignableFrom(HashSet.class)) {
            pattern.setObjectType(Set.class.getName());
            return Set.class;
        }
        rule.error(pattern, "collect these into a List or a Set");
        return type;
    }
}
