package dev.brawl.drools.why;

import dev.brawl.drools.pack.WrittenCondition;
import dev.brawl.drools.session.EntityJoins;
import dev.brawl.drools.session.SessionView;
import dev.brawl.world.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.base.reteoo.AccumulateContextEntry;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.EntryPointId;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.From;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.accessor.DataProvider;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.jspecify.annotations.Nullable;

/** Walks a rule's compiled conditions in the order written, and keeps the failure of the match that gets furthest. */
final class NearestMatch {
    private final SessionView view;
    private final ConditionLookup text;
    private final @Nullable Event event;

    private int furthest = -1;
    private Supplier<MissReason> nearest = () -> new MissReason(0, "its conditions did not match", "");
    /** Inside {@code not} and {@code accumulate}, a failure is not the rule's. */
    private int quiet;

    private NearestMatch(SessionView view, ConditionLookup text, @Nullable Event event) {
        this.view = view;
        this.text = text;
        this.event = event;
    }

    /** Why a rule that has not fired does not match now; or, if it seems to, which conditions are in doubt. */
    static MissReason explain(SessionView view, ConditionLookup text, @Nullable Event event) {
        NearestMatch search = new NearestMatch(view, text, event);
        List<Candidate> found = new ArrayList<>();
        boolean matches =
                text.branches.stream().anyMatch(branch -> search.solve(branch, Candidate.EMPTY, 0, found::add));
        if (!matches) {
            return search.nearest.get();
        }
        List<MissReason> doubts = found.get(0).doubts();
        if (doubts.isEmpty()) {
            String cause = event == null
                    ? "its conditions hold, so its agenda group never had the focus, or another rule cancelled it"
                    : "its conditions held, but pack rules were off after a failure";
            return new MissReason(0, cause, "");
        }
        String causes = doubts.stream().map(MissReason::cause).collect(Collectors.joining(", or "));
        return new MissReason(doubts.get(0).line(), causes + "; everything else held", "");
    }

    /** Offers each way to satisfy the element to the rest of the rule, until that accepts one. */
    private boolean solve(RuleConditionElement element, Candidate chain, int depth, Predicate<Candidate> rest) {
        if (element instanceof Pattern pattern) {
            return solvePattern(pattern, chain, depth, rest);
        } else if (element instanceof EvalCondition eval) {
            WrittenCondition written = text.eval(eval);
            Candidate passed =
                    test(written, chain, depth, "", () -> eval.isAllowed(chain.tuple(), view.evaluator(), null));
            return passed != null && rest.test(passed);
        }
        if (!(element instanceof GroupElement group)) {
            return rest.test(chain.doubting(new MissReason(0, "its forall or query did not hold", "")));
        }
        if (group.isAnd()) {
            return solveAll(group.getChildren(), chain, depth, rest);
        } else if (group.isOr()) {
            return group.getChildren().stream().anyMatch(branch -> solve(branch, chain, depth, rest));
        }
        List<Candidate> found = new ArrayList<>();
        quiet += group.isNot() ? 1 : 0;
        boolean any = solveAll(group.getChildren(), chain, depth, found::add);
        quiet -= group.isNot() ? 1 : 0;
        if (!any) {
            return group.isNot() && rest.test(chain);
        }
        Candidate witness = found.get(0);
        if (group.isExists() || witness.doubts().size() > chain.doubts().size()) {
            return rest.test(new Candidate(chain.links(), witness.doubts()));
        }
        Pattern inner = witness.links().get(witness.links().size() - 1).pattern();
        String who = ConditionValues.show(witness.last().getObject());
        fail(
                depth + 1,
                () -> text.isForall(group, inner)
                        ? new MissReason(text.line(inner), "forall is false", who + " does not meet it")
                        : new MissReason(
                                text.line(inner), "not " + text.describe(inner) + " is false", who + " matches"));
        return false;
    }

    private boolean solveAll(
            List<RuleConditionElement> elements, Candidate chain, int depth, Predicate<Candidate> rest) {
        if (elements.isEmpty()) {
            return rest.test(chain);
        }
        int next = depth + ConditionLookup.steps(elements.get(0));
        return solve(
                elements.get(0),
                chain,
                depth,
                more -> solveAll(elements.subList(1, elements.size()), more, next, rest));
    }

    private boolean solvePattern(Pattern pattern, Candidate chain, int depth, Predicate<Candidate> rest) {
        List<Object> candidates = new ArrayList<>();
        if (!isDecided(() -> candidates.addAll(candidates(pattern, chain)))) {
            MissReason doubt = new MissReason(text.line(pattern), "nothing matched " + text.describe(pattern), "");
            // What follows may need this pattern's object, and is then in doubt too.
            return rest.test(chain.doubting(doubt));
        }
        candidates.removeIf(candidate -> !ConditionLookup.typeOf(pattern).isInstance(candidate));
        if (candidates.isEmpty()) {
            fail(
                    depth,
                    () -> new MissReason(
                            text.line(pattern),
                            "there is no " + ConditionLookup.typeOf(pattern).getSimpleName(),
                            ""));
        }
        List<LambdaConstraint> constraints = ConditionLookup.constraints(pattern)
                .sorted(Comparator.comparingInt(text::position))
                .toList();
        for (Object candidate : candidates) {
            Candidate passed = chain.with(pattern, candidate);
            Candidate tried = passed;
            String which = candidate == event || pattern.getSource() instanceof Accumulate
                    ? ""
                    : ConditionValues.show(candidate)
                            + (candidates.size() == 1 ? "" : ", the nearest of " + candidates.size());
            for (int i = 0; passed != null && i < constraints.size(); i++) {
                LambdaConstraint constraint = constraints.get(i);
                passed = test(
                        text.condition(constraint),
                        passed,
                        depth + 1 + i,
                        which,
                        () -> constraint.getEvaluator().evaluate(tried.last(), tried.tuple(), view.evaluator()));
            }
            if (passed != null && rest.test(passed)) {
                return true;
            }
        }
        return false;
    }

    /** The chain, with a doubt if need be; null if the condition is false. */
    private @Nullable Candidate test(
            WrittenCondition written, Candidate chain, int depth, String which, Supplier<Boolean> condition) {
        MissReason doubt = new MissReason(written.line(), written.text() + " was false", "");
        SessionView.Trial trial;
        try {
            trial = view.attempt(condition);
        } catch (RuntimeException e) {
            return chain.doubting(doubt);
        }
        if (trial.byChance()) {
            return chain.doubting(new MissReason(written.line(), written.text() + " was false by chance", ""));
        } else if (trial.holds()) {
            return chain;
        } else if (trial.thrown() != null && !chain.doubts().isEmpty()) {
            return chain.doubting(doubt);
        }
        fail(depth, () -> {
            String[] values = {String.valueOf(trial.thrown())};
            if (trial.thrown() == null) {
                isDecided(() -> values[0] = new ConditionValues(view, chain).of(written.text()));
            }
            String subject = which.isEmpty() ? "" : "for " + which + (values[0].isEmpty() ? "" : ", ");
            String verdict = trial.thrown() == null ? " is false" : " failed";
            return new MissReason(written.line(), written.text() + verdict, subject + values[0]);
        });
        return null;
    }

    private List<Object> candidates(Pattern pattern, Candidate chain) {
        List<Object> candidates = new ArrayList<>();
        if (pattern.getConstraints().stream().anyMatch(ConditionLookup::isOpaque)) {
            throw new UnsupportedOperationException();
        } else if (pattern.getSource() instanceof From from) {
            DataProvider source = from.getDataProvider();
            if (Stream.of(source.getRequiredDeclarations())
                    .anyMatch(used -> EntityJoins.GLOBAL.equals(used.getIdentifier()))) {
                // An index would hide the entity that nearly matches.
                return List.copyOf(view.world().getEntities());
            }
            Iterator<?> results = source.getResults(chain.tuple(), view.evaluator(), null);
            results.forEachRemaining(candidates::add);
        } else if (pattern.getSource() instanceof Accumulate sum) {
            candidates.add(accumulate(sum, chain));
        } else if (pattern.getSource() == null || pattern.getSource() instanceof EntryPointId) {
            boolean own = event != null && chain.links().isEmpty();
            candidates.addAll(own ? Stream.of(event).toList() : view.facts());
        } else {
            throw new UnsupportedOperationException();
        }
        return candidates;
    }

    private Object accumulate(Accumulate sum, Candidate chain) {
        Object memory = sum.createWorkingMemoryContext();
        AccumulateContextEntry state = new AccumulateContextEntry(null);
        state.setFunctionContext(sum.init(memory, state, sum.createFunctionContext(), chain.tuple(), view.evaluator()));
        List<Candidate> matches = new ArrayList<>();
        quiet++;
        solve(sum.getSource(), chain, 0, match -> !matches.add(match));
        quiet--;
        for (Candidate match : matches) {
            if (match.links().size() != chain.links().size() + 1
                    || !match.doubts().equals(chain.doubts())) {
                throw new UnsupportedOperationException();
            }
            sum.accumulate(memory, state, match.tuple(), match.last(), view.evaluator());
        }
        return sum.getResult(memory, state, chain.tuple(), view.evaluator());
    }

    /** Runs something that may draw random numbers, or need more of a session than a chain has. */
    private boolean isDecided(Runnable work) {
        try {
            return !view.attempt(() -> {
                        work.run();
                        return true;
                    })
                    .byChance();
        } catch (RuntimeException e) {
            return false;
        }
    }

    private void fail(int depth, Supplier<MissReason> reason) {
        if (quiet == 0 && depth > furthest) {
            furthest = depth;
            nearest = reason;
        }
    }
}
