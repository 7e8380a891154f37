package dev.brawl.scenario.run;

import dev.brawl.engine.replay.CallJson;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.scenario.expect.Checker;
import dev.brawl.scenario.expect.Expectation;
import dev.brawl.scenario.expect.Invariants;
import dev.brawl.scenario.expect.Mismatch;
import dev.brawl.scenario.expect.RunLog;
import dev.brawl.scenario.format.YamlEditor;
import dev.brawl.scenario.trace.Observers;
import dev.brawl.scenario.trace.RunObserver;
import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import dev.brawl.world.World;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One run of a scenario's steps in one world. An interrupt ends it with an error. */
final class Run {
    /** How far a wait runs before it is taken back: eight frames of a game. */
    private static final int TRIED_TICKS = 27;

    final World world;
    private final Scenario scenario;
    private final List<Steps.Prepared> steps;
    private final Observers observers;
    private final RunLog log;
    private final Checker checker;

    /** Asked before each step: whether to try it first, and take it back. */
    private final BooleanSupplier rollsBack;

    private @Nullable CallJson calls;
    private int index;

    /** Whether the step under way is going to be taken back, so that nobody may see it. */
    private boolean trying;

    private @Nullable String expectedFailure;

    Run(
            Scenario scenario,
            World world,
            List<RunObserver> observers,
            @Nullable Invariants invariants,
            @Nullable YamlEditor editor,
            BooleanSupplier rollsBack) {
        this.rollsBack = rollsBack;
        this.scenario = scenario;
        this.steps = scenario.getPrepared();
        this.world = world;
        this.log = new RunLog(world);
        this.observers = new Observers(log, observers);
        this.checker = new Checker(world, log, invariants, editor);
    }

    ScenarioResult play() {
        List<Mismatch> mismatches = checker.getMismatches();
        var result = scenario.result().fired(log.everFired);
        observers.started(world);
        world.trace(observers);
        log.restartFor(nextExpectation(0));
        try {
            // The start rules fire here, where the observers see them. In a saved game, they have fired already.
            if (steps.get(0).step().getName().equals("load")) {
                steps.get(0).action().accept(this);
            } else {
                world.advance(Duration.ZERO);
            }
            steps.forEach(this::perform);
            result.outcome(mismatches.isEmpty() ? Outcome.PASSED : Outcome.FAILED);
        } catch (BadInputException e) {
            // After a failed expectation, a missing entity is likely to be a consequence, and not a typing mistake.
            result.outcome(mismatches.isEmpty() ? Outcome.INVALID : Outcome.FAILED)
                    .problems(e.getProblems())
                    .cause(e);
        } catch (RuntimeException e) {
            Outcome outcome = e instanceof IllegalArgumentException ? Outcome.INVALID : Outcome.ERROR;
            result.outcome(outcome).problems(List.of(problem(messageOf(e)))).cause(e);
        }
        observers.finished();
        return result.events(log.getEventCount())
                .mismatches(List.copyOf(mismatches))
                .build();
    }

    /** The latest entity of this id, even if it has been removed. */
    Entity entity(String id) {
        Entity entity = log.find(id);
        if (entity == null) {
            throw new BadInputException(problem("\"" + id + "\" has not been spawned by tick " + world.getTick()));
        }
        return entity;
    }

    CallJson calls() {
        calls = calls == null ? new CallJson(this::entity) : calls;
        return calls;
    }

    /** Runs ticks until the expectation holds. If it never does, that is a mismatch. */
    void waitUntil(Expectation awaited, int mostTicks) {
        if (trying) {
            waitFor(mostTicks);
            return;
        }
        Checker watch = log.await(awaited);
        try {
            for (int left = mostTicks; left > 0 && !watch.holds(awaited, index); left--) {
                waitFor(1);
            }
            watch.check(awaited, index, null);
            if (checker.getMismatches().addAll(watch.getMismatches())) {
                // What follows is not the moment that the scenario meant.
                checker.stopEditing();
            }
        } finally {
            log.stopAwaiting();
        }
    }

    void waitFor(int ticks) {
        if (trying) {
            IntStream.range(0, Math.min(ticks, TRIED_TICKS)).forEach(tick -> world.tick());
            return;
        }
        for (int i = 0; i < ticks; i++) {
            try {
                world.tick();
            } catch (RuntimeException e) {
                keepIfExpected(e);
            }
            stopIfPastLimits();
            observers.ticked();
        }
    }

    void check(Expectation expectation) {
        checker.check(expectation, index, expectedFailure);
    }

    private void perform(Steps.Prepared step) {
        index = step.step().getIndex();
        observers.stepStarted(step.step());
        if (step.expectation() == null && rollsBack.getAsBoolean()) {
            tryAndTakeBack(step);
        }
        try {
            step.action().accept(this);
        } catch (RuntimeException e) {
            keepIfExpected(e);
        }
        stopIfPastLimits();
        if (step.expectation() != null) {
            expectedFailure = null;
            log.restartFor(nextExpectation(index + 1));
        }
    }

    private void tryAndTakeBack(Steps.Prepared step) {
        Snapshot before = world.snapshot();
        world.trace(null);
        trying = true;
        try {
            step.action().accept(this);
        } catch (RuntimeException e) {
            // The step is about to run again, and its failure is reported then.
            stopIfPastLimits();
        } finally {
            trying = false;
        }
        world.restore(before);
        world.trace(observers);
    }

    private void keepIfExpected(RuntimeException failure) {
        Expectation next = index + 1 < steps.size() ? steps.get(index + 1).expectation() : null;
        if (next == null || !next.expectsError() || Thread.currentThread().isInterrupted()) {
            throw failure;
        }
        expectedFailure = expectedFailure == null ? messageOf(failure) : expectedFailure;
    }

    private void stopIfPastLimits() {
        if (Thread.currentThread().isInterrupted()) {
            throw new IllegalStateException("stopped on tick " + world.getTick());
        }
        if (log.isOverfull()) {
            throw new IllegalStateException(
                    "more than the limit of " + RunLog.MAX_KEPT + " events, firings or cues for one expectation");
        }
    }

    private @Nullable Expectation nextExpectation(int from) {
        return steps.subList(from, steps.size()).stream()
                .map(Steps.Prepared::expectation)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private Problem problem(String message) {
        return Problem.error(
                scenario.getSource().file().toString(), steps.get(index).step().getLine(), message);
    }

    private static String messageOf(Throwable failure) {
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }
}
