package dev.brawl.drools.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalBranchDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EntryPointDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.ExistsDescr;
import org.drools.drl.ast.descr.ForallDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.GroupByDescr;
import org.drools.drl.ast.descr.NamedConsequenceDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;

/**
 * A node of a rule's conditions.
 *
 * @param kind what it is, which says what the other parts hold
 * @param name a type, query, consequence, entry point or accumulate function; empty if it has none
 * @param variable the variable that it binds; empty if none
 * @param line the author's line
 * @param expressions its own expressions
 * @param children the nodes inside it
 * @param descr what Drools' parser made of it, which the compiler goes on to rewrite
 */
public record Condition(
        Kind kind,
        String name,
        String variable,
        int line,
        List<DrlExpression> expressions,
        List<Condition> children,
        BaseDescr descr) {

    private static final Map<Class<?>, Kind> KINDS = Map.ofEntries(
            Map.entry(AndDescr.class, Kind.AND),
            Map.entry(OrDescr.class, Kind.OR),
            Map.entry(NotDescr.class, Kind.NOT),
            Map.entry(ExistsDescr.class, Kind.EXISTS),
            Map.entry(ForallDescr.class, Kind.FORALL),
            Map.entry(PatternDescr.class, Kind.PATTERN),
            Map.entry(EvalDescr.class, Kind.EVAL),
            Map.entry(ConditionalBranchDescr.class, Kind.BRANCH),
            Map.entry(NamedConsequenceDescr.class, Kind.CONSEQUENCE),
            Map.entry(FromDescr.class, Kind.FROM),
            Map.entry(EntryPointDescr.class, Kind.ENTRY_POINT),
            Map.entry(CollectDescr.class, Kind.COLLECT),
            Map.entry(AccumulateDescr.class, Kind.ACCUMULATE),
            Map.entry(GroupByDescr.class, Kind.ACCUMULATE));

    /** The kinds of node. The first five are groups, which have only children. */
    public enum Kind {
        AND,
        OR,
        NOT,
        EXISTS,
        FORALL,
        /** A pattern or a call of a query. Its expressions are its constraints, and its one child is its source. */
        PATTERN,
        EVAL,
        /** {@code if (expression) do[name]}, whose child is its {@code else}. */
        BRANCH,
        /** {@code do[name]}. */
        CONSEQUENCE,
        FROM,
        ENTRY_POINT,
        COLLECT,
        /** Its first child is its input, and the rest are its functions. The key of a groupby is its expression. */
        ACCUMULATE,
        /** A function of an accumulate, with its arguments. */
        FUNCTION,
        /** Something that a pack cannot use. */
        UNKNOWN
    }

    /** This node and all inside it, in the order written. */
    public Stream<Condition> walk() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Condition::walk));
    }

    List<Condition> firstPatterns() {
        if (kind == Kind.AND && !children.isEmpty()) {
            return children.get(0).firstPatterns();
        } else if (kind == Kind.OR) {
            List<Condition> patterns = new ArrayList<>();
            for (Condition branch : children) {
                if (!patterns.addAll(branch.firstPatterns())) {
                    return List.of();
                }
            }
            return patterns;
        }
        return kind == Kind.PATTERN ? List.of(this) : List.of();
    }

    /** Drools' parser leaves some nodes without a line, and these get that of the node around them. */
    static Condition of(DrlSource source, BaseDescr descr, BaseDescr around) {
        if (descr.getLine() < 1) {
            descr.copyLocation(around);
        }
        Kind kind = KINDS.getOrDefault(descr.getClass(), Kind.UNKNOWN);
        String name = null;
        String variable = null;
        List<DrlExpression> expressions = new ArrayList<>();
        List<BaseDescr> inside = new ArrayList<>();
        List<Condition> functions = new ArrayList<>();
        if (descr instanceof PatternDescr pattern) {
            name = pattern.getObjectType();
            variable = pattern.getIdentifier();
            pattern.getDescrs().forEach(each -> expressions.add(new DrlExpression(source, each, each.getText())));
            inside.add(pattern.getSource());
        } else if (descr instanceof EvalDescr eval) {
            expressions.add(new DrlExpression(source, eval, eval.getContent().toString()));
        } else if (descr instanceof ConditionalBranchDescr branch) {
            name = branch.getConsequence().getName();
            expressions.add(new DrlExpression(
                    source, branch, branch.getCondition().getContent().toString()));
            inside.add(branch.getElseBranch());
        } else if (descr instanceof NamedConsequenceDescr consequence) {
            name = consequence.getName();
        } else if (descr instanceof FromDescr from) {
            expressions.add(new DrlExpression(source, from, from.getDataSource().getText()));
        } else if (descr instanceof EntryPointDescr entry) {
            name = entry.getEntryId();
        } else if (descr instanceof CollectDescr collect) {
            inside.add(collect.getInputPattern());
        } else if (descr instanceof AccumulateDescr accumulate) {
            inside.add(accumulate.getInput());
            accumulate.getFunctions().forEach(function -> functions.add(of(source, function, accumulate)));
            if (accumulate instanceof GroupByDescr groups) {
                variable = groups.getGroupingKey();
                expressions.add(new DrlExpression(source, groups, groups.getGroupingFunction()));
            }
        } else if (descr instanceof ConditionalElementDescr group) {
            inside.addAll(group.getDescrs());
        }
        List<Condition> children = Stream.concat(
                        inside.stream().filter(Objects::nonNull).map(child -> of(source, child, descr)),
                        functions.stream())
                .toList();
        int line = source.line(descr.getLine());
        return new Condition(
                kind, Objects.toString(name, ""), Objects.toString(variable, ""), line, expressions, children, descr);
    }

    private static Condition of(DrlSource source, AccumulateDescr.AccumulateFunctionCallDescr call, BaseDescr owner) {
        List<DrlExpression> arguments = Stream.of(call.getParams())
                .map(text -> new DrlExpression(source, owner, text))
                .toList();
        String variable = Objects.toString(call.getBind(), "");
        return new Condition(
                Kind.FUNCTION, call.getFunction(), variable, source.line(owner.getLine()), arguments, List.of(), owner);
    }
}
