package dev.brawl.scenario;

import dev.brawl.RuleBook;
import dev.brawl.world.World;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one scenario in a fresh world, on the calling thread. An interrupt ends the run with an error. */
public final class ScenarioRunner {
    private ScenarioRunner() {}

    /** Runs it, and records only what its expectations need. */
    public static ScenarioResult run(Scenario scenario, RuleBook book, Observer... observers) {
        return run(scenario, book, List.of(observers), null);
    }

    /** Runs it, and gives the same result with a trace. */
    public static ScenarioResult trace(Scenario scenario, RuleBook book, Observer... observers) {
        TraceRecorder recorder = new TraceRecorder();
        List<Observer> all =
                Stream.concat(Stream.of(recorder), Stream.of(observers)).toList();
        return run(scenario, book, all, null).toBuilder()
                .trace(recorder.trace())
                .build();
    }

    static ScenarioResult run(Scenario scenario, RuleBook book, List<Observer> observers, @Nullable Editor editor) {
        long start = System.nanoTime();
        var result = asksForInvariants(scenario)
                ? playTwice(scenario, book, observers, editor)
                : play(scenario, book, world -> observers, editor);
        return result.rules(book.rules())
                .warnings(Stream.concat(book.warnings().stream(), scenario.getModels().problems().stream())
                        .toList())
                .time(Duration.ofNanos(System.nanoTime() - start))
                .build();
    }

    private static boolean asksForInvariants(Scenario scenario) {
        return scenario.getSteps().stream()
                .map(Step::expectation)
                .anyMatch(each -> each != null && each.needsInvariants());
    }

    /** The first run goes unseen, and gives the trace that the second must repeat. */
    private static ScenarioResult.ScenarioResultBuilder playTwice(
            Scenario scenario, RuleBook book, List<Observer> observers, @Nullable Editor editor) {
        Fingerprint first = new Fingerprint(null);
        var unseen = play(scenario, book, world -> List.of(first), null);
        if (Thread.currentThread().isInterrupted()) {
            return unseen;
        }
        Fingerprint second = new Fingerprint(first);
        return play(
                scenario,
                book,
                world -> Stream.concat(observers.stream(), Stream.of(second, new Invariants(world, second)))
                        .toList(),
                editor);
    }

    private static ScenarioResult.ScenarioResultBuilder play(
            Scenario scenario, RuleBook book, Function<World, List<Observer>> observers, @Nullable Editor editor) {
        try (World world = book.newWorld(scenario.getModels(), scenario.getSettings())) {
            return new Run(scenario, world, observers.apply(world), editor).play();
        }
    }
}
