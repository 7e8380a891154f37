package dev.brawl.report.html;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.brawl.base.Names;
import dev.brawl.model.Problem;
import dev.brawl.report.Diagnosis;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.expect.Mismatch;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.scenario.trace.TraceEntry;
import dev.brawl.scenario.trace.TraceIndex;
import dev.brawl.world.Basemap;
import dev.brawl.world.Pit;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Wall;
import dev.brawl.world.WorldSettings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's result, with all that the page loads to replay it.
 *
 * @param json the film and the trace
 * @param rules those that fired, which the trace names by their place here
 * @param pictures those that the film names by their place here
 * @param failures its first failed expectations, and then its errors
 */
public record Replay(
        ScenarioResult result,
        String json,
        List<RuleInfo> rules,
        List<Pictures.SpriteSource> pictures,
        List<Failure> failures) {
    /** How many failed expectations of one scenario are traced to their rules. */
    static final int MAX_FAILURES = 100;

    private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

    private record Stage(
            int width, int height, int zmin, int zmax, List<Pit> pits, List<Wall> walls, List<Basemap> basemaps) {}

    /** A failed expectation, or else the text of an error. */
    record Failure(@Nullable Mismatch mismatch, @Nullable String error, Diagnosis diagnosis) {}

    /** A row is its kind, depth, time and entity, then its text or the number of its rule, and for a step its line. */
    private record Data(
            Stage stage, ReplayRecorder.Film film, List<List<Object>> rows, long dropped, String text, int line) {}

    /** Tests a scenario while filming it. */
    public static Replay of(Suite suite, Scenario scenario) {
        ReplayRecorder recorder = new ReplayRecorder();
        ScenarioResult result = suite.run(scenario, recorder, recorder.tracer);
        ReplayRecorder.Take take = recorder.take;
        if (take == null) {
            return none(result);
        }
        WorldSettings stage = scenario.getSettings();
        Map<RuleInfo, Integer> rules = new LinkedHashMap<>();
        Data data = new Data(
                new Stage(
                        stage.getWidth(),
                        stage.getHeight(),
                        stage.getZmin(),
                        stage.getZmax(),
                        stage.getPits(),
                        stage.getWalls(),
                        stage.getBasemaps()),
                take.film(),
                rows(take, rules),
                take.trace().dropped(),
                scenario.getSource().text(),
                scenario.getSource().line());
        ScenarioResult kept = result.isPassed()
                ? result
                : result.toBuilder().trace(take.trace()).build();
        return new Replay(kept, JSON.toJson(data), List.copyOf(rules.keySet()), take.pictures(), failures(kept));
    }

    /** For a scenario that did not run. */
    public static Replay none(ScenarioResult result) {
        return new Replay(result, "null", List.of(), List.of(), failures(result));
    }

    private static List<Failure> failures(ScenarioResult result) {
        TraceIndex trace = new TraceIndex(result.getTrace());
        Stream<Failure> errors = Stream.of(result.getProblems())
                .filter(problems -> !problems.isEmpty())
                .map(problems -> problems.stream().map(Problem::toString).collect(Collectors.joining("\n")))
                .map(text -> new Failure(null, text, Diagnosis.ofError(result, trace)));
        return Stream.concat(
                        result.getMismatches().stream()
                                .limit(MAX_FAILURES)
                                .map(mismatch -> new Failure(mismatch, null, Diagnosis.of(mismatch, trace))),
                        errors)
                .toList();
    }

    private static List<List<Object>> rows(ReplayRecorder.Take take, Map<RuleInfo, Integer> rules) {
        List<List<Object>> rows = new ArrayList<>();
        for (TraceEntry entry : take.trace().entries()) {
            TraceEntry.What what = entry.what();
            String subject = Objects.requireNonNullElse(what.subject(), "");
            List<Object> row = new ArrayList<>(
                    List.of(kind(what), entry.depth(), take.times().get(rows.size()), subject));
            if (what instanceof TraceEntry.Fired fired) {
                row.add(rules.computeIfAbsent(fired.rule(), added -> rules.size()));
            } else {
                row.add(what.toString());
            }
            if (what instanceof TraceEntry.Stepped stepped) {
                row.add(stepped.step().getLine());
            }
            rows.add(row);
        }
        return rows;
    }

    private static String kind(TraceEntry.What what) {
        if (what instanceof TraceEntry.Raised raised) {
            return raised.event().isDecision() ? "decision" : "event";
        }
        return Names.fold(what.getClass().getSimpleName());
    }
}
