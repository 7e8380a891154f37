package dev.brawl.scenario.diff;

import dev.brawl.RuleBook;
import dev.brawl.base.Names;
import dev.brawl.model.Problem;
import dev.brawl.scenario.ScenarioRunner;
import dev.brawl.scenario.diff.Comparison.Difference;
import dev.brawl.scenario.diff.History.Kind;
import dev.brawl.scenario.diff.History.Moment;
import dev.brawl.scenario.format.PackName;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.scenario.trace.Trace;
import dev.brawl.world.RuleException;
import dev.brawl.world.RuleInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Runs scenarios under two sets of packs. It is thread-safe. */
@RequiredArgsConstructor
public final class Differ {
    private static final Pattern EXTENSION = Pattern.compile("\\.(drl|dslr|drl\\.csv|drl\\.xlsx|jar)$");

    private final ScenarioLoader loader;
    private final List<PackName> before;
    private final List<PackName> after;
    private final ScenarioRunner runner;

    /** A run without its history's observer, which would keep the whole world in memory. */
    private record Played(RuleBook book, ScenarioResult result, List<Moment> moments, boolean full) {
        @Nullable Moment at(int index) {
            return index < moments.size() ? moments.get(index) : null;
        }

        String ending() {
            return result.getProblems().stream()
                    .map(Problem::message)
                    .findFirst()
                    .orElse("no error");
        }
    }

    /** Compares events, cues, errors, and the state at each {@code expect}. Whether those pass does not matter. */
    public Comparison compare(Scenario scenario) {
        Played old = play(scenario, packs(scenario.getPacks(), before, after));
        Played now = play(scenario, packs(scenario.getPacks(), after, before));
        for (Played run : List.of(old, now)) {
            if (run.result.getCause() instanceof TimeoutException || run.result.getCause() instanceof Error) {
                return new Comparison(old.result, now.result, null, run.result.getProblems());
            }
        }
        int index = 0;
        while (alike(old.at(index), now.at(index))) {
            index++;
        }
        if (!old.ending().equals(now.ending()) && !hasEvent(old, now, index)) {
            return differentEndings(old, now);
        }
        if (old.at(index) != null || now.at(index) != null) {
            return new Comparison(old.result, now.result, explain(scenario, old, now, index), List.of());
        }
        String tooLong = "more than the limit of " + Trace.MAX_ENTRIES + " events and states to compare";
        List<Problem> problems = old.full || now.full
                ? List.of(Problem.error(old.result.getFile().toString(), scenario.getLine(), tooLong))
                : old.result.getProblems();
        return new Comparison(old.result, now.result, null, problems);
    }

    /** The given packs, with this side's in place of their namesakes, and without the other side's. */
    public static List<PackName> packs(List<PackName> given, List<PackName> side, List<PackName> other) {
        List<PackName> packs = new ArrayList<>();
        for (PackName own : given) {
            List<PackName> namesakes =
                    side.stream().filter(pack -> name(pack).equals(name(own))).toList();
            if (!namesakes.isEmpty()) {
                packs.addAll(namesakes);
            } else if (other.stream().anyMatch(pack -> pack.identity().equals(own.identity()))) {
                side.stream().filter(pack -> isNew(pack, given)).forEach(packs::add);
            } else {
                packs.add(own);
            }
        }
        packs.addAll(side);
        return packs;
    }

    private static boolean isNew(PackName pack, List<PackName> given) {
        return given.stream().noneMatch(own -> name(own).equals(name(pack)));
    }

    private static String name(PackName pack) {
        String name = pack.identity() instanceof Path path ? String.valueOf(path.getFileName()) : pack.name();
        return EXTENSION.matcher(Names.fold(name)).replaceFirst("");
    }

    private Played play(Scenario scenario, List<PackName> packs) {
        RuleBook book = loader.book(packs).withScripts(scenario.getModels());
        History history = new History(-1);
        ScenarioResult result = runner.run(scenario, book, history);
        return new Played(book, result, history.moments, history.full);
    }

    private static boolean alike(@Nullable Moment one, @Nullable Moment other) {
        return one != null && other != null && one.isLike(other);
    }

    /** Whether the runs already differed before either broke off. */
    private static boolean hasEvent(Played old, Played now, int index) {
        return Stream.of(old, now)
                .allMatch(run -> run.result.getProblems().isEmpty()
                        || run.moments.stream().skip(index).anyMatch(moment -> moment.kind() != Kind.STATE));
    }

    private static Comparison differentEndings(Played old, Played now) {
        int tick = Math.min(lastTick(old), lastTick(now));
        Difference difference = new Difference(tick, "the error", ending(old), ending(now));
        return new Comparison(old.result, now.result, difference, List.of());
    }

    private static int lastTick(Played run) {
        List<Moment> moments = run.moments;
        return moments.get(moments.size() - 1).tick();
    }

    private static Difference.Side ending(Played run) {
        RuleInfo rule = run.result.getCause() instanceof RuleException failure ? failure.getRule() : null;
        return new Difference.Side(run.ending(), rule == null ? List.of() : List.of(rule));
    }

    /** The moment with its values. Every history ends with a state, which stands in for what a shorter one lacks. */
    private Moment replay(Scenario scenario, RuleBook book, int index) {
        History history = new History(index);
        runner.run(scenario, book, history);
        return history.moments.get(Math.min(index, history.moments.size() - 1));
    }

    private Difference explain(Scenario scenario, Played old, Played now, int index) {
        DifferingMoments moments =
                new DifferingMoments(replay(scenario, old.book, index), replay(scenario, now.book, index));
        Set<String> changed = CauseFinder.changed(old.book, now.book);
        CauseFinder oldCauses =
                new CauseFinder(runner.trace(scenario, old.book).getTrace(), moments.before(), changed, moments);
        CauseFinder newCauses =
                new CauseFinder(runner.trace(scenario, now.book).getTrace(), moments.after(), changed, moments);

        return new Difference(
                moments.first().tick(),
                moments.subject(),
                new Difference.Side(moments.seen(moments.before()), oldCauses.rank(newCauses, moments)),
                new Difference.Side(moments.seen(moments.after()), newCauses.rank(oldCauses, moments)));
    }
}
