package dev.brawl.drools.bridge;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.drools.base.base.ClassObjectType;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.EntryPointId;
import org.drools.base.rule.From;
import org.drools.base.rule.Pattern;
import org.drools.model.constraints.TemporalConstraint;
import org.drools.modelcompiler.constraints.LambdaConstraint;

/** A part of a rule's conditions as the network has them. A {@link PartialMatch} can try it outside the network. */
public sealed interface RuleElement {
    /** How a group combines its children. {@code OTHER} is a query, or anything else that cannot be tried. */
    enum Kind {
        AND,
        OR,
        NOT,
        EXISTS,
        OTHER
    }

    /** Where a pattern's objects come from. {@code OTHER} also means that it has a constraint which cannot be tried. */
    enum Source {
        FACTS,
        FROM,
        ACCUMULATE,
        OTHER
    }

    /** Several elements. */
    record Group(Kind kind, List<RuleElement> children) implements RuleElement {}

    /**
     * An {@code eval}, or one constraint of a pattern.
     *
     * @param id the constraint's id in the generated code; empty for an eval or a temporal operator
     * @param text the constraint's text; empty for an eval, and only the word and variable of a temporal operator
     */
    record Condition(String id, String text, Predicate<PartialMatch> holds) implements RuleElement {}

    /** A pattern, which matches one object. */
    @RequiredArgsConstructor(access = AccessLevel.PACKAGE)
    final class ObjectPattern implements RuleElement {
        final Pattern pattern;

        /** The class of its objects. */
        public Class<?> type() {
            return ((ClassObjectType) pattern.getObjectType()).getClassType();
        }

        /** Its constraints, which test the last object of a partial match. */
        public List<Condition> conditions() {
            return pattern.getConstraints().stream()
                    .flatMap(each -> each instanceof LambdaConstraint lambda ? Stream.of(test(lambda)) : Stream.empty())
                    .toList();
        }

        /** Where its objects come from. */
        public Source source() {
            var source = pattern.getSource();
            if (!pattern.getConstraints().stream().allMatch(LambdaConstraint.class::isInstance)) {
                return Source.OTHER;
            } else if (source == null || source instanceof EntryPointId) {
                return Source.FACTS;
            }
            return source instanceof From
                    ? Source.FROM
                    : source instanceof Accumulate ? Source.ACCUMULATE : Source.OTHER;
        }

        /** Whether its {@code from} uses this variable or global. */
        public boolean isFrom(String name) {
            return pattern.getSource() instanceof From from
                    && Stream.of(from.getDataProvider().getRequiredDeclarations())
                            .anyMatch(used -> name.equals(used.getIdentifier()));
        }

        /** What its {@code accumulate} runs over. */
        public RuleElement accumulated() {
            return RuleBase.element(((Accumulate) pattern.getSource()).getSource());
        }

        private static Condition test(LambdaConstraint constraint) {
            var evaluator = constraint.getEvaluator();
            Predicate<PartialMatch> holds = match -> evaluator.evaluate(match.last(), match.tuple(), match.session);
            if (evaluator.getConstraint() instanceof TemporalConstraint<?> temporal) {
                String word = temporal.getTemporalPredicate()
                        .toString()
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("not |\\[.*", "");
                return new Condition("", word + " " + temporal.getVariables()[1].getName(), holds);
            }
            return new Condition(
                    evaluator.getId(), constraint.getPredicateInformation().getStringConstraint(), holds);
        }
    }
}
