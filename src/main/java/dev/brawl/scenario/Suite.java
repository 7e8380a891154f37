package dev.brawl.scenario;

import dev.brawl.model.BadInputException;
import dev.brawl.model.Problem;
import dev.brawl.scenario.format.ParsedScenario;
import dev.brawl.scenario.format.ScenarioFiles;
import dev.brawl.scenario.format.ScenarioSource;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.scenario.trace.RunObserver;
import dev.brawl.scenario.trace.Trace;
import dev.brawl.support.BadInput;
import dev.brawl.support.TextFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.Builder;
import lombok.Singular;
import org.jspecify.annotations.Nullable;

/** The scenarios of some files, and the way to run them. One file's text and a few results are in memory at a time. */
@Builder
public final class Suite {
    /**
     * What {@code --update} did about one scenario that needed it.
     *
     * @param result its run before the update
     * @param refusal why it was left as it is; empty if it was rewritten
     */
    public record Update(ScenarioResult result, List<Problem> refusal) {}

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
    private record Task(
            ScenarioSource source,
            boolean inShard,
            @Nullable BadInputException unreadable) {}

    /** Whether a scenario passed the filters, and what came of it if it was in this shard. */
    private record Done<R>(boolean selected, Optional<R> result) {}

    /** A scenario that has not been loaded yet, and the means to test it. */
    public record Listed(Path file, int line, String title, Supplier<ScenarioResult> test) {}

    /** Tests each scenario. One that does not pass has a trace. */
    public void test(Consumer<ScenarioResult> results) {
        play(this::test, results);
    }

    public void trace(Consumer<ScenarioResult> results) {
        play(this::trace, results);
    }

    /**
     * Loads each scenario and works on it, in parallel. Results arrive in the scenarios' order, on the calling thread.
     *
     * @param work may throw {@link BadInputException}
     * @param invalid makes a result for a scenario that is bad input
     * @throws BadInputException if a path does not exist, or there is no scenario to run
     */
    public <R> void map(Function<Scenario, R> work, Function<ScenarioResult, R> invalid, Consumer<R> results) {
        mapParsed(parsed -> work.apply(loader.load(parsed, false)), invalid, results);
    }

    /** Rewrites failing and empty expectations to match what happens, and says what became of each. */
    public void update(Consumer<Update> updates) {
        Updater updater = new Updater(loader, timeout, updates);
        mapParsed(updater::revise, Updater::refuse, updater::accept);
        updater.finish();
    }

    /** Names each scenario, for a caller that runs them itself. */
    public void list(Consumer<Listed> scenarios) {
        mapParsed(this::listed, bad -> new Listed(bad.getFile(), bad.getLine(), bad.getTitle(), () -> bad), scenarios);
    }

    private Listed listed(ParsedScenario parsed) {
        Task task = new Task(parsed.source, true, null);
        Supplier<ScenarioResult> test = () -> perform(task, again -> test(loader.load(again, false)), bad -> bad)
                .result
                .orElseThrow();
        return new Listed(parsed.source.file(), parsed.title.line, parsed.title(), test);
    }

    /** How many scenarios this shard has before filtering. It reads every file. */
    public int size() {
        return (int) tasks().filter(Task::inShard).count();
    }

    /** Runs one scenario under its own rule book and this suite's timeout, and again with a trace if it fails. */
    public ScenarioResult test(Scenario scenario) {
        ScenarioResult result = run(scenario);
        // A trace would be full before it reached the error that ended this run.
        boolean beyondTrace = result.getCause() != null && result.getEvents() > Trace.MAX_ENTRIES;
        if (result.isPassed()
                || beyondTrace
                || result.getCause() instanceof TimeoutException
                || result.getCause() instanceof Error) {
            return result;
        }
        return result.toBuilder().trace(trace(scenario).getTrace()).build();
    }

    /** The same with these observers, and with no trace. */
    public ScenarioResult run(Scenario scenario, RunObserver... observers) {
        return new ScenarioRunner(timeout).run(scenario, loader.bookFor(scenario), observers);
    }

    /** The same with a trace from the start, and these observers. */
    public ScenarioResult trace(Scenario scenario, RunObserver... observers) {
        return new ScenarioRunner(timeout).trace(scenario, loader.bookFor(scenario), observers);
    }

    /** In a new process, the first scenario's book takes as long to build as its models to read, so both start at once. */
    private void play(Function<Scenario, ScenarioResult> work, Consumer<ScenarioResult> results) {
        AtomicBoolean first = new AtomicBoolean(true);
        Function<ParsedScenario, ScenarioResult> loadAndWork = parsed -> {
            if (first.getAndSet(false)) {
                Workers.ahead(() -> loader.bookOfPacks(parsed));
            }
            return work.apply(loader.load(parsed, false));
        };
        mapParsed(loadAndWork, invalid -> invalid, results);
    }

    private <R> void mapParsed(
            Function<ParsedScenario, R> work, Function<ScenarioResult, R> invalid, Consumer<R> results) {
        Iterator<Task> tasks = tasks().iterator();
        boolean any = tasks.hasNext();
        AtomicBoolean selected = new AtomicBoolean();
        Workers.inOrder(tasks, jobs, task -> perform(task, work, invalid), done -> {
            selected.compareAndSet(false, done.selected);
            done.result.ifPresent(results);
        });
        if (!selected.get()) {
            String where = paths.stream().map(Path::toString).collect(Collectors.joining(", "));
            String sought = filters.stream().map(Values::quote).collect(Collectors.joining(" or "));
            String which = any ? " with the tag or title " + sought : "";
            throw BadInput.of("no scenario" + which + " in " + where);
        }
    }

    private <R> Done<R> perform(Task task, Function<ParsedScenario, R> work, Function<ScenarioResult, R> invalid) {
        // Other shards' titles are read only to tell a filter that matches nothing from an empty shard.
        if (!task.inShard && filters.isEmpty()) {
            return new Done<>(true, Optional.empty());
        }
        ParsedScenario parsed = null;
        try {
            if (task.unreadable != null) {
                throw task.unreadable;
            }
            parsed = new ParsedScenario(task.source);
            boolean selected = filters.isEmpty() || filters.stream().anyMatch(parsed::matches);
            return new Done<>(selected, selected && task.inShard ? Optional.of(work.apply(parsed)) : Optional.empty());
        } catch (BadInputException e) {
            Path file = task.source.file();
            ScenarioResult result = parsed == null
                    ? ScenarioResult.invalid(file, task.source.line(), task.source.likelyTitle(), e)
                    : ScenarioResult.invalid(file, parsed.title.line, parsed.title(), e);
            return new Done<>(true, task.inShard ? Optional.of(invalid.apply(result)) : Optional.empty());
        }
    }

    private Stream<Task> tasks() {
        AtomicInteger position = new AtomicInteger();
        return ScenarioFiles.find(paths).stream().flatMap(file -> tasks(file, position));
    }

    private Stream<Task> tasks(Path file, AtomicInteger position) {
        try {
            String text = TextFiles.read(file);
            if (text.isBlank()) {
                throw BadInput.in(file, "this file is empty: it has no scenario");
            }
            return ScenarioSource.split(file, text).stream()
                    .map(source -> new Task(source, shard.holds(position.getAndIncrement()), null));
        } catch (BadInputException e) {
            return Stream.of(new Task(new ScenarioSource(file, 1, 0, ""), shard.holds(position.getAndIncrement()), e));
        }
    }
}
