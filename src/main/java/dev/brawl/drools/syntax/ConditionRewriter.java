package dev.brawl.drools.syntax;

import com.github.javaparser.ParseProblemException;
import com.github.javaparser.ast.expr.Expression;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.EntityProperties;
import dev.brawl.world.Event;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.EvalDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.ForallDescr;
import org.drools.drl.ast.descr.FromDescr;
import org.drools.drl.ast.descr.GroupByDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.jspecify.annotations.Nullable;

/** Checks the conditions of one rule, learns what they read, and rewrites them as Drools needs them. */
final class ConditionRewriter {
    /** How a pattern takes part in its rule. */
    private enum PatternRole {
        /** Its object is a part of the match. */
        JOINED,
        /** It is under {@code not}, {@code exists} or {@code accumulate}. */
        COUNTED,
        /** It is the one pattern of a {@code forall}, which must also see what fails its constraints. */
        NEGATED
    }

    private final RuleDraft rule;
    private final PackSymbols symbols;

    private final List<PatternDescr> firstPatterns;
    private final EntitySources sources;

    ConditionRewriter(RuleDraft rule, PackSymbols symbols) {
        this.rule = rule;
        this.symbols = symbols;

        this.sources = new EntitySources(rule, symbols);
        this.firstPatterns = rule.parent == null ? RuleAttributes.firstPatterns(rule.tree.getLhs()) : List.of();
    }

    void rewrite() {
        visit(rule.tree.getLhs(), rule.isQuery() ? PatternRole.COUNTED : PatternRole.JOINED);
        sources.reconcile();
    }

    private void visit(BaseDescr element, PatternRole role) {
        if (element instanceof PatternDescr pattern) {
            visitPattern(pattern, role);
        } else if (element instanceof EvalDescr eval) {
            parse(eval, eval.getContent().toString(), null).ifPresent(constraint -> {
                checkFreshness(constraint, eval, false);
                rule.addCondition(eval, "eval(" + eval.getContent() + ")", List.of(constraint.inline()));
                eval.setContent(constraint.inline());
            });
        } else if (element instanceof ConditionalElementDescr group) {
            PatternRole inner = element instanceof AndDescr || element instanceof OrDescr ? role : PatternRole.COUNTED;
            boolean negated = element instanceof ForallDescr forall && forall.isSinglePattern();
            group.getDescrs().forEach(child -> visit(child, negated ? PatternRole.NEGATED : inner));
        } else {
            rule.readsAnything();
        }
    }

    private void visitPattern(PatternDescr pattern, PatternRole role) {
        String name = pattern.getObjectType();
        Class<?> type = name == null || symbols.isQuery(name) ? null : symbols.type(name);
        if (type == null) {
            if (name != null && !symbols.isQuery(name)) {
                rule.error(pattern, symbols.noType(name));
            }
            rule.noteUnknownSyntax();
            return;
        }
        if (!pattern.getBehaviors().isEmpty()) {
            rule.error(
                    pattern,
                    "a window follows the wall clock, not the fight; keep the tick in the fact, and test that");
        }
        visitSource(pattern);
        boolean entity = Entity.class.isAssignableFrom(type);
        boolean first = !rule.events.isEmpty() && firstPatterns.contains(pattern);
        boolean inserted = !entity && !first && !isComputed(pattern);
        if (!checkPlace(pattern, type, entity, inserted)) {
            rule.hasUnknownSyntax = true;
            return;
        }
        rule.reads |= (entity ? Aspect.POPULATION.bit() : 0) | (inserted ? CompiledRule.ANYTHING : 0);
        if (pattern.getIdentifier() != null) {
            rule.variables.put(pattern.getIdentifier(), ValueInfo.of(type).withOwn(true));
        }
        List<RewrittenConstraint> constraints = rewriteConstraints(pattern, type, inserted);
        if (entity && pattern.getSource() == null) {
            sources.supply(
                    pattern, role == PatternRole.NEGATED ? List.of() : constraints, type, role == PatternRole.JOINED);
        }
        sources.note(pattern);
        if (inserted
                && role == PatternRole.JOINED
                && pattern.getIdentifier() != null
                && !Event.class.isAssignableFrom(type)) {
            rule.facts.add(pattern.getIdentifier());
        }
        rule.variables.replaceAll((variable, value) -> value.withOwn(false));
    }

    private static boolean isComputed(PatternDescr pattern) {
        BaseDescr source = pattern.getSource();
        return source instanceof FromDescr || source instanceof AccumulateDescr || source instanceof CollectDescr;
    }

    private boolean checkPlace(PatternDescr pattern, Class<?> type, boolean entity, boolean inserted) {
        if (inserted && (type == World.class || type == EntityProperties.class)) {
            rule.error(
                    pattern, type.getSimpleName() + " is not a fact; use Entity(...), or name world in any condition");
            return false;
        }
        if (!rule.events.isEmpty() || rule.isQuery()) {
            return true;
        }
        if (entity) {
            rule.error(
                    pattern,
                    "a rule on Entity needs an event as its first pattern, such as DamageApplied or TimerFired:"
                            + " nothing else would make it look again");
            return false;
        } else if (inserted && Event.class.isAssignableFrom(type)) {
            rule.error(pattern, "the event " + type.getSimpleName() + " must be the rule's first pattern, on its own");
            return false;
        }
        return true;
    }

    private void visitSource(PatternDescr pattern) {
        if (pattern.getSource() instanceof FromDescr from) {
            String written = from.getDataSource().getText();
            parse(pattern, written, null).ifPresent(source -> {
                checkFreshness(source, pattern, false);
                rule.sourceHasLinks |= !source.linkChecks.isEmpty();
                from.getDataSource().setText(source.text);
            });
        } else if (pattern.getSource() instanceof CollectDescr collect) {
            visit(collect.getInputPattern(), PatternRole.COUNTED);
            widenCollection(pattern, collect);
        } else if (pattern.getSource() instanceof AccumulateDescr accumulate) {
            visit(accumulate.getInput(), PatternRole.COUNTED);
            if (!accumulate.isExternalFunction() || accumulate instanceof GroupByDescr) {
                rule.noteUnknownSyntax();
                return;
            }
            for (AccumulateDescr.AccumulateFunctionCallDescr function : accumulate.getFunctions()) {
                String[] parameters = function.getParams();
                for (int i = 0; i < parameters.length; i++) {
                    RewrittenConstraint value =
                            parse(pattern, parameters[i], null).orElse(null);
                    if (value != null) {
                        requireLinks(accumulate.getInput(), value);
                        parameters[i] = checkFreshness(value, pattern, false);
                    }
                }
                if (function.getBind() != null) {
                    rule.variables.put(function.getBind(), ValueInfo.UNKNOWN);
                }
            }
        }
    }

    /** Behind a {@code from}, Drools fills any collection but a plain list or set with parts of its own network. */
    private void widenCollection(PatternDescr pattern, CollectDescr collect) {
        Class<?> type = Objects.requireNonNull(symbols.type(pattern.getObjectType()));
        if (collect.getInputPattern().getSource() == null || type == Collection.class) {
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

    /** Makes an accumulate skip the objects for which its parameter goes through a missing link. */
    private static void requireLinks(BaseDescr input, RewrittenConstraint parameter) {
        if (input instanceof AndDescr and) {
            requireLinks(and.getDescrs().get(and.getDescrs().size() - 1), parameter);
        } else if (input instanceof PatternDescr last) {
            parameter.linkChecks.forEach(check -> last.addConstraint(copy(last, check)));
        }
    }

    private List<RewrittenConstraint> rewriteConstraints(PatternDescr pattern, Class<?> type, boolean inserted) {
        List<BaseDescr> written = List.copyOf(pattern.getDescrs());
        List<BaseDescr> rewritten = new ArrayList<>();
        List<RewrittenConstraint> constraints = new ArrayList<>();
        List<String> tested = new ArrayList<>();
        for (BaseDescr element : written) {
            Optional<RewrittenConstraint> parsed = Optional.empty();
            if (element instanceof ExprConstraintDescr plain
                    && plain.getType() == ExprConstraintDescr.Type.NAMED
                    && !plain.getText().contains(":=")) {
                parsed = parse(element, element.getText(), type);
            }
            if (parsed.isEmpty()) {
                rule.noteUnknownSyntax();
                rewritten.add(element);
                continue;
            }
            RewrittenConstraint constraint = parsed.get();
            constraints.add(constraint);
            List<String> texts = new ArrayList<>(constraint.linkChecks);
            texts.removeAll(tested);
            texts.add(checkFreshness(constraint, element, inserted));
            tested.addAll(texts);
            rule.addCondition(element, element.getText(), texts);
            // Only a constraint at the head of its pattern is hashed together with those of other rules.
            int at = namesTheModel(pattern, constraint) ? 0 : rewritten.size();
            rewritten.addAll(at, texts.stream().map(text -> copy(element, text)).toList());
        }
        pattern.removeAllConstraint();
        rewritten.forEach(pattern::addConstraint);
        return constraints;
    }

    private boolean namesTheModel(PatternDescr pattern, RewrittenConstraint constraint) {
        Expression value = EntitySources.comparedWith("model", constraint);
        if (rule.events.isEmpty()
                || !firstPatterns.equals(List.of(pattern))
                || value == null
                || !value.isStringLiteralExpr()) {
            return false;
        }
        rule.model = value.asStringLiteralExpr().asString();
        return true;
    }

    /**
     * Drools tests a fact when it is inserted or updated, and is never told that an entity or the world has changed.
     * Returns the constraint in a form that cannot go stale.
     */
    private String checkFreshness(RewrittenConstraint constraint, BaseDescr where, boolean onFact) {
        ExpressionReader reader = constraint.reader;
        boolean ordinary = rule.events.isEmpty() && !rule.isQuery();
        if (constraint.isPureBinding() || !(onFact || ordinary)) {
            return constraint.text;
        }
        if (reader.readsOwnEntity || (reader.readsEntity && ordinary)) {
            rule.error(
                    where,
                    "this reads through an entity, and would go stale. In a rule that starts with an event, bind the"
                            + " entity and join it: Mark($target : target) Entity(this == $target, health < 10)");
        } else if (reader.usesWorld && (ordinary || !reader.usesEarlier)) {
            if (!ordinary && firstPatterns.size() == 1 && constraint.tree.getBind() == null) {
                // A constraint that mentions the event is a join, and Drools tests joins anew for each event.
                PatternDescr event = firstPatterns.get(0);
                event.setIdentifier(Objects.requireNonNullElse(event.getIdentifier(), "brawlEvent"));
                return event.getIdentifier() + " == null || (" + constraint.text + ")";
            }
            rule.problems.warning(
                    rule.source, where, "this is tested when a fact changes, and not when the world does");
        }
        return constraint.text;
    }

    private Optional<RewrittenConstraint> parse(BaseDescr where, String text, @Nullable Class<?> pattern) {
        try {
            RewrittenConstraint constraint =
                    new RewrittenConstraint(text, new ExpressionReader(rule, symbols, pattern));
            constraint.reader.errors.forEach(error -> rule.error(where, error));
            return Optional.of(constraint);
        } catch (ParseProblemException e) {
            rule.error(where, "syntax: cannot read the condition " + text);
            return Optional.empty();
        }
    }

    private static BaseDescr copy(BaseDescr original, String text) {
        ExprConstraintDescr copy = new ExprConstraintDescr(text);
        copy.setType(ExprConstraintDescr.Type.NAMED);
        copy.copyLocation(original);
        return copy;
    }
}
