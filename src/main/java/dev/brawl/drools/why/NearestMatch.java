package dev.brawl.drools.why;

import dev.brawl.drools.bridge.RuleElement;
import dev.brawl.drools.bridge.RuleElement.Condition;
import dev.brawl.drools.bridge.RuleElement.Group;
import dev.brawl.drools.bridge.RuleElement.Kind;
import dev.brawl.drools.bridge.RuleElement.ObjectPattern;
import dev.brawl.drools.bridge.RuleElement.Source;
import dev.brawl.drools.pack.WrittenCondition;
import dev.brawl.drools.session.EntityJoins;
import dev.brawl.drools.session.SessionView;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Walks a rule's compiled conditions in the order written, and keeps the failure of the match that gets furthest. */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
final class NearestMatch {
    private final SessionView view;
    private final ConditionLookup text;
    private final @Nullable Event event;
    private final Allowance allowance;
    private final boolean searches;
    private int furthest = -1;
    private Supplier<MissReason> nearest = () -> new MissReason(0, "its conditions did not match", "");

    /** How deep the walk is inside {@code not} and {@code accumulate}, where a false condition is not the rule's failure. */
    private int quiet;

    /** How many more entities and facts may be tried for one rule. All of them on each event would cost a fight's square. */
    static final class Allowance {
        private static final int FOR_EACH_EVENT = 50;
        private long left = 200_000;
    }

    /** Why a rule that has not fired does not match now; or, if it seems to, which conditions are in doubt. */
    static MissReason explain(SessionView view, ConditionLookup text, @Nullable Event event, Allowance allowance) {
        allowance.left += Allowance.FOR_EACH_EVENT;
        NearestMatch search = new NearestMatch(view, text, event, allowance, allowance.left > 0);
        Candidate start = new Candidate(view.emptyMatch(), List.of());
        List<Candidate> found = new ArrayList<>();
        if (text.branches.stream().noneMatch(branch -> search.solve(branch, start, 0, found::add))) {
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
    private boolean solve(RuleElement element, Candidate partial, int depth, Predicate<Candidate> rest) {
        if (element instanceof ObjectPattern pattern) {
            return solvePattern(pattern, partial, depth, rest);
        } else if (element instanceof Condition eval) {
            Candidate passed = test(eval, text.eval(eval), partial, depth, "");
            return passed != null && rest.test(passed);
        }
        Group group = (Group) element;
        return switch (group.kind()) {
            case AND -> solveAll(group.children(), partial, depth, rest);
            case OR -> group.children().stream().anyMatch(branch -> solve(branch, partial, depth, rest));
            case NOT, EXISTS -> solveExistence(group, partial, depth, rest);
            case OTHER -> rest.test(partial.doubting(0, "its forall or query did not hold"));
        };
    }

    private boolean solveExistence(Group group, Candidate partial, int depth, Predicate<Candidate> rest) {
        boolean not = group.kind() == Kind.NOT;
        List<Candidate> found = new ArrayList<>();
        quiet += not ? 1 : 0;
        boolean any = solveAll(group.children(), partial, depth, found::add);
        quiet -= not ? 1 : 0;
        if (!any) {
            return not && rest.test(partial);
        }
        Candidate witness = found.get(0);
        if (!not || witness.doubts().size() > partial.doubts().size()) {
            return rest.test(new Candidate(partial.match(), witness.doubts()));
        }
        List<ObjectPattern> patterns = witness.match().patterns();
        ObjectPattern inner = patterns.get(patterns.size() - 1);
        String who = ConditionValues.show(witness.match().lastObject());
        Supplier<MissReason> reason = () -> text.isForall(group, inner)
                ? new MissReason(text.line(inner), "forall is false", who + " does not meet it")
                : new MissReason(text.line(inner), "not " + text.describe(inner) + " is false", who + " matches");
        fail(depth + 1, reason);
        return false;
    }

    private boolean solveAll(List<RuleElement> elements, Candidate partial, int depth, Predicate<Candidate> rest) {
        if (elements.isEmpty()) {
            return rest.test(partial);
        }
        int next = depth + ConditionLookup.steps(elements.get(0));
        List<RuleElement> others = elements.subList(1, elements.size());
        return solve(elements.get(0), partial, depth, more -> solveAll(others, more, next, rest));
    }

    private boolean solvePattern(ObjectPattern pattern, Candidate partial, int depth, Predicate<Candidate> rest) {
        if (!searches && !partial.match().patterns().isEmpty()) {
            String cause =
                    "it failed at " + text.describe(pattern) + ", which was not searched, to keep a large fight quick";
            return rest.test(partial.doubting(text.line(pattern), cause));
        }
        List<Object> objects = new ArrayList<>();
        if (!isDecided(() -> addObjects(pattern, partial, objects))) {
            // What follows may need this pattern's object, and is then in doubt too.
            return rest.test(partial.doubting(text.line(pattern), "nothing matched " + text.describe(pattern)));
        }
        allowance.left -= objects.size();
        objects.removeIf(object -> !pattern.type().isInstance(object));
        if (objects.isEmpty()) {
            String cause = "there is no " + pattern.type().getSimpleName();
            fail(depth, () -> new MissReason(text.line(pattern), cause, ""));
        }
        List<Condition> tests = new ArrayList<>(pattern.conditions());
        tests.sort(Comparator.comparingInt(text::position));
        String among = objects.size() == 1 ? "" : ", the nearest of " + objects.size();
        for (Object object : objects) {
            Candidate passed = new Candidate(partial.match().with(pattern, object), partial.doubts());
            boolean obvious = object == event || pattern.source() == Source.ACCUMULATE;
            String which = obvious ? "" : ConditionValues.show(object) + among;
            for (int i = 0; passed != null && i < tests.size(); i++) {
                passed = test(tests.get(i), text.condition(tests.get(i)), passed, depth + 1 + i, which);
            }
            if (passed != null && rest.test(passed)) {
                return true;
            }
        }
        return false;
    }

    /** The candidate, with a doubt if need be; null if the condition is false. */
    private @Nullable Candidate test(
            Condition test, WrittenCondition written, Candidate partial, int depth, String which) {
        SessionView.Trial trial;
        try {
            trial = view.attempt(() -> test.holds().test(partial.match()));
        } catch (RuntimeException e) {
            return partial.doubting(written.line(), written.text() + " was false");
        }
        if (trial.byChance()) {
            return partial.doubting(written.line(), written.text() + " was false by chance");
        } else if (trial.holds()) {
            return partial;
        } else if (trial.thrown() != null && !partial.doubts().isEmpty()) {
            return partial.doubting(written.line(), written.text() + " was false");
        }
        fail(depth, () -> {
            String[] values = {String.valueOf(trial.thrown())};
            if (trial.thrown() == null) {
                isDecided(() -> values[0] = new ConditionValues(view, partial.match()).of(written.text()));
            }
            String subject = which.isEmpty() ? "" : "for " + which + (values[0].isEmpty() ? "" : ", ");
            String verdict = trial.thrown() == null ? " is false" : " failed";
            return new MissReason(written.line(), written.text() + verdict, subject + values[0]);
        });
        return null;
    }

    private void addObjects(ObjectPattern pattern, Candidate partial, List<Object> objects) {
        switch (pattern.source()) {
            case FACTS ->
                objects.addAll(event != null && partial.match().patterns().isEmpty() ? List.of(event) : view.facts());
            case FROM -> {
                // An index would hide the entity that nearly matches.
                Iterator<?> all = pattern.isFrom(EntityJoins.GLOBAL) && pattern.type() == Entity.class
                        ? view.world().getEntities().iterator()
                        : partial.match().objectsFrom(pattern);
                all.forEachRemaining(objects::add);
            }
            case ACCUMULATE -> objects.add(accumulate(pattern, partial));
            case OTHER -> throw new UnsupportedOperationException();
        }
    }

    private Object accumulate(ObjectPattern pattern, Candidate partial) {
        List<Candidate> inputs = new ArrayList<>();
        quiet++;
        solve(pattern.accumulated(), partial, 0, input -> !inputs.add(input));
        quiet--;
        int length = partial.match().patterns().size() + 1;
        if (inputs.stream()
                .anyMatch(input -> input.match().patterns().size() != length
                        || !input.doubts().equals(partial.doubts()))) {
            throw new UnsupportedOperationException();
        }
        return partial.match()
                .accumulate(pattern, inputs.stream().map(Candidate::match).toList());
    }

    /** Runs the work, and returns false if it drew a random number or needed more than a partial match has. */
    private boolean isDecided(Runnable work) {
        try {
            BooleanSupplier condition = () -> {
                work.run();
                return true;
            };
            return !view.attempt(condition).byChance();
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
