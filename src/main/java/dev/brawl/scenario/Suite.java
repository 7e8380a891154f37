package dev.brawl.scenario;

import dev.brawl.RuleBook;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.support.TextFiles;
import dev.brawl.world.Event;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.Builder;
import lombok.Singular;
import org.jspecify.annotations.Nullable;

/** The scenarios of some files, and the way to run them. One file's text and a few results are in memory at a time. */
@Builder(toBuilder = true)
public final class Suite {
    /** How long a scenario may run unless told otherwise. Compiling its packs does not count. */
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(60);

    /** Files, and folders to search. */
    @Singular
    private final List<Path> paths;

    /** A scenario runs if any of these is one of its tags or a part of its title, or if there are none. */
    @Singular
    private final List<String> filters;

    @Builder.Default
    private final ScenarioLoader loader = new ScenarioLoader();

    @Builder.Default
    private final Shard shard = Shard.ALL;

    @Builder.Default
    private final int jobs = Runtime.getRuntime().availableProcessors();

    @Builder.Default
    private final Duration timeout = DEFAULT_TIMEOUT;

    /** A scenario's text or, for a file that cannot be read, the reason. */
    private record Task(ScenarioSource source, @Nullable BadInputException unreadable) {}

    /** Whether a scenario passed the filters, and what came of it if it was in this shard. */
    private record Done<R>(boolean selected, Optional<R> result) {}

    private static final class EventCount implements Observer {
        private long count;

        @Override
        public void eventStarted(Event event) {
            count++;
        }
    }

    /** A scenario that has not been loaded yet, and the means to test it. */
    public record Listed(Path file, int line, String title, Supplier<ScenarioResult> test) {}

    /** Tests each scenario. One that does not pass has a trace. */
    public void test(Consumer<ScenarioResult> results) {
        map(this::test, result -> result, results);
    }

    /** Runs each scenario with a trace. */
    public void trace(Consumer<ScenarioResult> results) {
        map(this::trace, result -> result, results);
    }

    /**
     * Loads each scenario and works on it, in parallel. Results arrive in the scenarios' order, on the calling thread.
     *
     * @param work may throw {@link BadInputException}
     * @param invalid makes a result for a scenario that is bad input
     * @throws BadInputException if a path does not exist, or there is no scenario to run
     */
    public <R> void map(Function<Scenario, R> work, Function<ScenarioResult, R> invalid, Consumer<R> results) {
        mapDrafts(draft -> work.apply(loader.load(draft, false)), invalid, results);
    }

    /** Rewrites failing and empty expectations to match what happens, and says what became of each. */
    public void update(Consumer<Update> updates) {
        Updater updater = new Updater(loader, timeout, updates);
        mapDrafts(updater::revise, Updater::refuse, updater::accept);
        updater.finish();
    }

    /** Names each scenario, for a caller that runs them itself. */
    public void list(Consumer<Listed> scenarios) {
        mapDrafts(
                draft -> {
                    Task task = new Task(draft.source, null);
                    Supplier<ScenarioResult> test =
                            () -> perform(task, true, again -> test(loader.load(again, false)), result -> result)
                                    .result
                                    .orElseThrow();
                    return new Listed(
                            draft.source.file(),
                            draft.title.line,
                            draft.title.text().strip(),
                            test);
                },
                result -> new Listed(result.getFile(), result.getLine(), result.getTitle(), () -> result),
                scenarios);
    }

    /** How many scenarios this shard has before filtering. It reads every file. */
    public int size() {
        int size = 0;
        int position = 0;
        for (Iterator<Task> tasks = tasks(); tasks.hasNext(); tasks.next()) {
            size += shard.holds(position++) ? 1 : 0;
        }
        return size;
    }

    /** Runs one scenario under its own rule book and this suite's timeout, and again with a trace if it fails. */
    public ScenarioResult test(Scenario scenario) {
        EventCount events = new EventCount();
        ScenarioResult result = run(scenario, events);
        // An error ends the run, and a trace would be full long before it came to that.
        boolean beyondTrace = result.getCause() != null && events.count > Trace.MAX_ENTRIES;
        if (result.isPassed()
                || beyondTrace
                || result.getCause() instanceof TimeoutException
                || result.getCause() instanceof Error) {
            return result;
        }
        return result.toBuilder().trace(trace(scenario).getTrace()).build();
    }

    /** The same with these observers, and with no trace. */
    public ScenarioResult run(Scenario scenario, Observer... observers) {
        RuleBook book = loader.bookFor(scenario);
        return Workers.within(timeout, scenario, () -> ScenarioRunner.run(scenario, book, observers));
    }

    /** The same with a trace from the start, and these observers. */
    public ScenarioResult trace(Scenario scenario, Observer... observers) {
        RuleBook book = loader.bookFor(scenario);
        return Workers.within(timeout, scenario, () -> ScenarioRunner.trace(scenario, book, observers));
    }

    private <R> void mapDrafts(Function<Draft, R> work, Function<ScenarioResult, R> invalid, Consumer<R> results) {
        Iterator<Task> tasks = tasks();
        boolean any = tasks.hasNext();
        Iterator<Supplier<Done<R>>> jobsToDo = new Iterator<>() {
            private int position;

            @Override
            public boolean hasNext() {
                return tasks.hasNext();
            }

            @Override
            public Supplier<Done<R>> next() {
                Task task = tasks.next();
                boolean mine = shard.holds(position++);
                return () -> perform(task, mine, work, invalid);
            }
        };
        AtomicBoolean selected = new AtomicBoolean();
        Workers.inOrder(jobsToDo, jobs, Supplier::get, done -> {
            selected.compareAndSet(false, done.selected);
            done.result.ifPresent(results);
        });
        if (!selected.get()) {
            String where = paths.stream().map(Path::toString).collect(Collectors.joining(", "));
            String which = any
                    ? " with the tag or title "
                            + String.join(
                                    " or ", filters.stream().map(Values::quote).toList())
                    : "";
            throw new BadInputException(Problem.error("", 0, "no scenario" + which + " in " + where));
        }
    }

    private <R> Done<R> perform(Task task, boolean mine, Function<Draft, R> work, Function<ScenarioResult, R> invalid) {
        // Other shards' titles are read only to tell a filter that matches nothing from an empty shard.
        if (!mine && filters.isEmpty()) {
            return new Done<>(true, Optional.empty());
        }
        Draft draft = null;
        try {
            if (task.unreadable != null) {
                throw task.unreadable;
            }
            draft = new Draft(task.source);
            boolean selected = filters.isEmpty() || filters.stream().anyMatch(draft::matches);
            return new Done<>(selected, selected && mine ? Optional.of(work.apply(draft)) : Optional.empty());
        } catch (BadInputException e) {
            Path file = task.source.file();
            ScenarioResult result = draft == null
                    ? ScenarioResult.invalid(file, task.source.line(), task.source.likelyTitle(), e)
                    : ScenarioResult.invalid(
                            file, draft.title.line, draft.title.text().strip(), e);
            return new Done<>(true, mine ? Optional.of(invalid.apply(result)) : Optional.empty());
        }
    }

    private Iterator<Task> tasks() {
        return ScenarioFiles.find(paths).stream().flatMap(Suite::tasks).iterator();
    }

    private static Stream<Task> tasks(Path file) {
        try {
            String text = TextFiles.read(file);
            if (text.isBlank()) {
                throw new BadInputException(
                        Problem.error(file.toString(), 0, "this file is empty: it has no scenario"));
            }
            return ScenarioSource.split(file, text).stream().map(source -> new Task(source, null));
        } catch (BadInputException e) {
            return Stream.of(new Task(new ScenarioSource(file, 1, 0, ""), e));
        }
    }
}
