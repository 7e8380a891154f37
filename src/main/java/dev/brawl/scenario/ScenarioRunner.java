package dev.brawl.scenario;

import dev.brawl.RuleBook;
import dev.brawl.world.World;
import java.time.Duration;
import java.util.List;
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
        try (World world = book.newWorld(scenario.getModels(), scenario.getSettings())) {
            return new Run(scenario, world, withInvariants(observers, scenario, book, world), editor)
                    .play()
                    .rules(book.rules())
                    .warnings(Stream.concat(book.warnings().stream(), scenario.getModels().problems().stream())
                            .toList())
                    .time(Duration.ofNanos(System.nanoTime() - start))
                    .build();
        }
    }

    /** A scenario that asks for the invariants is first played unseen, for the trace that this run must repeat. */
    private static List<Observer> withInvariants(
            List<Observer> observers, Scenario scenario, RuleBook book, World world) {
        if (scenario.getSteps().stream()
                .map(Step::expectation)
                .noneMatch(each -> each != null && each.needsInvariants())) {
            return observers;
        }
        Fingerprint first = new Fingerprint(null);
        try (World unseen = book.newWorld(scenario.getModels(), scenario.getSettings())) {
            new Run(scenario, unseen, List.of(first), null).play();
        }
        Fingerprint second = new Fingerprint(first);
        return Stream.concat(observers.stream(), Stream.of(second, new Invariants(world, second)))
                .toList();
    }
}
