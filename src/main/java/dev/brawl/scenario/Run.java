package dev.brawl.scenario;

import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a scenario: what its steps act on, and what its expectations look at. */
final class Run {
    final World world;
    final Recording recording;

    private final Scenario scenario;
    private final List<Observer> observers;
    private final @Nullable Editor editor;
    private final List<Mismatch> mismatches = new ArrayList<>();
    private int index;
    private @Nullable RuntimeException expectedFailure;

    Run(Scenario scenario, World world, List<Observer> observers, @Nullable Editor editor) {
        this.scenario = scenario;
        this.world = world;
        this.observers = observers;
        this.editor = editor;
        this.recording = new Recording(world, observers.toArray(Observer[]::new));
    }

    ScenarioResult.ScenarioResultBuilder play() {
        var result = scenario.result().fired(recording.everFired);
        world.trace(recording);
        observers.forEach(observer -> observer.started(world));
        recording.restartFor(nextExpectation(0));
        try {
            for (Step step : scenario.getSteps()) {
                perform(step);
            }
            result.outcome(mismatches.isEmpty() ? Outcome.PASSED : Outcome.FAILED);
        } catch (BadInputException e) {
            // After a failed expectation, a missing entity is a consequence and not a slip of the pen.
            result.outcome(mismatches.isEmpty() ? Outcome.INVALID : Outcome.FAILED)
                    .problems(e.getProblems())
                    .cause(e);
        } catch (RuntimeException e) {
            Outcome outcome = e instanceof IllegalArgumentException ? Outcome.INVALID : Outcome.ERROR;
            result.outcome(outcome).problems(List.of(problem(messageOf(e)))).cause(e);
        }
        observers.forEach(Observer::finished);
        return result.mismatches(List.copyOf(mismatches));
    }

    /** The latest entity of this id, even if it has been removed. */
    Entity entity(String id) {
        Entity entity = recording.entities.get(id);
        if (entity == null) {
            throw new BadInputException(problem("\"" + id + "\" has not been spawned by tick " + world.getTick()));
        }
        return entity;
    }

    void waitFor(int ticks) {
        for (int i = 0; i < ticks; i++) {
            try {
                world.tick();
            } catch (RuntimeException e) {
                keepIfExpected(e);
            }
            stopIfPastLimits();
            observers.forEach(Observer::ticked);
        }
    }

    @Nullable
    String previousFailure() {
        return expectedFailure == null ? null : messageOf(expectedFailure);
    }

    void mismatch(Node where, String subject, String expected, String actual, int event) {
        mismatches.add(new Mismatch(where.line, subject, expected, actual, index, event));
    }

    /** Makes a change to the scenario's text, if this run is for {@code --update}. */
    void edit(Consumer<Editor> change) {
        if (editor != null) {
            change.accept(editor);
        }
    }

    void checkInvariants(Node where) {
        for (Observer observer : observers) {
            if (observer instanceof Invariants invariants) {
                invariants.report(this, where);
            }
        }
    }

    private void perform(Step step) {
        index = step.getIndex();
        observers.forEach(observer -> observer.stepStarted(step));
        try {
            step.getAction().accept(this);
        } catch (RuntimeException e) {
            keepIfExpected(e);
        }
        stopIfPastLimits();
        if (step.expectation() != null) {
            expectedFailure = null;
            recording.restartFor(nextExpectation(index + 1));
        }
    }

    private void keepIfExpected(RuntimeException failure) {
        List<Step> steps = scenario.getSteps();
        Expectation next = index + 1 < steps.size() ? steps.get(index + 1).expectation() : null;
        if (next == null || !next.expectsError() || Thread.currentThread().isInterrupted()) {
            throw failure;
        }
        expectedFailure = expectedFailure == null ? failure : expectedFailure;
    }

    private void stopIfPastLimits() {
        if (Thread.currentThread().isInterrupted()) {
            throw new IllegalStateException("stopped on tick " + world.getTick());
        }
        if (recording.isOverfull()) {
            throw new IllegalStateException(
                    "more than the limit of " + Recording.MAX_KEPT + " events, firings or cues for one expectation");
        }
    }

    private @Nullable Expectation nextExpectation(int from) {
        List<Step> steps = scenario.getSteps();
        for (Step step : steps.subList(from, steps.size())) {
            if (step.expectation() != null) {
                return step.expectation();
            }
        }
        return null;
    }

    private Problem problem(String message) {
        return Problem.error(
                scenario.getSource().file().toString(),
                scenario.getSteps().get(index).getLine(),
                message);
    }

    private static String messageOf(Throwable failure) {
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }
}
