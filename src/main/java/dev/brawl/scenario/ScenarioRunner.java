package dev.brawl.scenario;

import dev.brawl.RuleBook;
import dev.brawl.model.Problem;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.run.Outcome;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.scenario.run.ScenarioPlayer;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.scenario.trace.RunObserver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.apache.commons.lang3.ArrayUtils;

/** Runs one scenario at a time, on another thread and within a time limit. It is thread-safe. */
public record ScenarioRunner(Duration timeout) {
    /** How long interrupted work has to say where it was. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private static final ExecutorService TIMED = Executors.newCachedThreadPool(Workers.DAEMONS);

    /** Runs it, and records only what its expectations need. */
    public ScenarioResult run(Scenario scenario, RuleBook book, RunObserver... observers) {
        return inTime(scenario, () -> ScenarioPlayer.play(scenario, book, null, observers));
    }

    /** Runs it, and gives the same result with a trace. */
    public ScenarioResult trace(Scenario scenario, RuleBook book, RunObserver... observers) {
        TraceRecorder recorder = new TraceRecorder();
        RunObserver[] all = ArrayUtils.addFirst(observers, recorder);
        return inTime(
                scenario,
                () -> ScenarioPlayer.play(scenario, book, null, all).toBuilder()
                        .trace(recorder.trace())
                        .build());
    }

    /** Runs a scenario, and gives an error for a result if that takes too long or exhausts the stack or the heap. */
    ScenarioResult inTime(Scenario scenario, Supplier<ScenarioResult> run) {
        // Cancelling a CompletableFuture would not interrupt it, and a cancelled task would not give its late result.
        AtomicReference<Future<?>> task = new AtomicReference<>();
        CompletableFuture<ScenarioResult> result =
                CompletableFuture.supplyAsync(run, work -> task.set(TIMED.submit(work)));
        String file = scenario.getSource().file().toString();
        var broken = scenario.result().outcome(Outcome.ERROR);
        try {
            return result.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            Problem crash = Problem.error(file, scenario.getLine(), "the run ended with " + e.getCause());
            return broken.problems(List.of(crash)).cause(e.getCause()).build();
        } catch (TimeoutException | InterruptedException e) {
            Objects.requireNonNull(task.get()).cancel(true);
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            String late = "timed out after " + Values.show(timeout.toMillis() / 1000.0) + " s";
            List<Problem> problems = new ArrayList<>(List.of(Problem.error(file, scenario.getLine(), late)));
            ScenarioResult unfinished = broken.build();
            ScenarioResult last = result.exceptionally(failure -> unfinished)
                    .completeOnTimeout(unfinished, GRACE.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
            problems.addAll(last.getProblems());
            return last.toBuilder()
                    .outcome(Outcome.ERROR)
                    .problems(problems)
                    .cause(e)
                    .time(timeout)
                    .build();
        }
    }
}
