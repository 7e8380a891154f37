package dev.brawl.drools.bridge;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import lombok.SneakyThrows;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.base.definitions.rule.impl.QueryImpl;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.QueryElement;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.util.index.ConstraintTypeOperator;
import org.drools.modelcompiler.constraints.ConstraintEvaluator;
import org.drools.modelcompiler.constraints.UnificationConstraint;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBaseConfiguration;

/** Keeps the rows that a rule gets from a query right, whatever changes the facts have been through. */
final class QueryCalls {
    private QueryCalls() {}

    /**
     * An event is matched afresh each time, so its queries need not follow the facts. Under an accumulate they throw if
     * they do.
     */
    static void close(RuleImpl eventRule) {
        forEach(eventRule.getLhs(), element -> {
            if (element instanceof QueryElement call) {
                close(call);
            }
        });
    }

    /**
     * Has an ordinary rule's queries brought up to date before the next rule is chosen, and takes the index from their
     * parameters.
     */
    static void follow(RuleImpl rule, Function<String, @Nullable RuleImpl> queries) {
        follow(rule, queries, new HashSet<>());
    }

    private static void follow(RuleImpl caller, Function<String, @Nullable RuleImpl> queries, Set<String> seen) {
        forEach(caller.getLhs(), element -> {
            if (element instanceof Pattern pattern && !pattern.getConstraints().isEmpty()) {
                pattern.getConstraints()
                        .replaceAll(constraint -> constraint.getClass() == UnificationConstraint.class
                                ? new Unindexed((UnificationConstraint) constraint)
                                : constraint);
            } else if (element instanceof QueryElement call
                    && call.isOpenQuery()
                    && seen.add(call.getQueryName())
                    && queries.apply(call.getQueryName()) instanceof QueryImpl query) {
                query.setEager(true);
                follow(query, queries, seen);
            }
        });
    }

    private static void forEach(RuleConditionElement element, Consumer<RuleConditionElement> action) {
        action.accept(element);
        element.getNestedElements().forEach(inner -> forEach(inner, action));
    }

    @SneakyThrows(IllegalAccessException.class)
    private static void close(QueryElement call) {
        FieldUtils.writeField(call, "openQuery", false, true);
    }

    /** With an index, a query that follows the facts loses rows and keeps stale ones as those are modified. */
    @SuppressWarnings({"serial", "unchecked"}) // Inherited: a constraint is Externalizable, and its clone is raw.
    private static final class Unindexed extends UnificationConstraint {
        Unindexed(UnificationConstraint plain) {
            super(plain.getLeftIndexExtractor(), evaluatorOf(plain));
            setType(plain.getType());
        }

        @SneakyThrows(IllegalAccessException.class)
        private static @Nullable ConstraintEvaluator evaluatorOf(UnificationConstraint plain) {
            return (ConstraintEvaluator) FieldUtils.readField(plain, "evaluator", true);
        }

        @Override
        public boolean isIndexable(int nodeType, KieBaseConfiguration configuration) {
            return false;
        }

        @Override
        public ConstraintTypeOperator getConstraintType() {
            return ConstraintTypeOperator.UNKNOWN;
        }

        @Override
        public Unindexed clone() {
            return new Unindexed(this);
        }
    }
}
