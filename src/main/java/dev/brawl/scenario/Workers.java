package dev.brawl.scenario;

import dev.brawl.model.Problem;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs work on other threads. They are daemons, so one that is stuck in a rule cannot keep the process alive. */
public final class Workers {
    /** How far, for each worker, the work may run ahead of a slow item. This bounds the results held in memory. */
    private static final int LOOKAHEAD = 16;

    /** How long interrupted work has to say where it was. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private static final ThreadFactory DAEMONS = work -> {
        Thread thread = new Thread(work, "brawl-scenario");
        thread.setDaemon(true);
        return thread;
    };
    private static final ExecutorService TIMED = Executors.newCachedThreadPool(DAEMONS);

    private Workers() {}

    /** Works on several items at once, and hands over the results in the items' order, on the calling thread. */
    public static <T, R> void inOrder(Iterator<T> items, int jobs, Function<T, R> work, Consumer<R> results) {
        ExecutorService pool = Executors.newFixedThreadPool(jobs, DAEMONS);
        try {
            Queue<CompletableFuture<R>> pending = new ArrayDeque<>();
            while (items.hasNext() || !pending.isEmpty()) {
                if (items.hasNext() && pending.size() / LOOKAHEAD < jobs) {
                    T item = items.next();
                    pending.add(CompletableFuture.supplyAsync(() -> work.apply(item), pool));
                } else {
                    results.accept(pending.remove().join());
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /** Runs a scenario, and gives an error for a result if that takes too long or exhausts the stack or the heap. */
    public static ScenarioResult within(Duration timeout, Scenario scenario, Supplier<ScenarioResult> run) {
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
