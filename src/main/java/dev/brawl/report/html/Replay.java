package dev.brawl.report.html;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.brawl.base.Names;
import dev.brawl.report.Style;
import dev.brawl.report.TraceTree;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.scenario.trace.Trace;
import dev.brawl.scenario.trace.TraceEntry;
import dev.brawl.world.Basemap;
import dev.brawl.world.Pit;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Wall;
import dev.brawl.world.WorldSettings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A scenario's result, with all that the page loads to replay it.
 *
 * @param json the film and the trace
 * @param rules those that fired, which the trace names by their place here
 */
public record Replay(ScenarioResult result, String json, List<RuleInfo> rules) {
    private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

    private record Stage(
            int width, int height, int zmin, int zmax, List<Pit> pits, List<Wall> walls, List<Basemap> basemaps) {}

    /** A row is its kind, depth and time, then its text or the number of its rule, and for a step its line. */
    private record Data(
            Stage stage,
            ReplayRecorder.Film film,
            List<List<Object>> rows,
            long dropped,
            int focus,
            String text,
            int line) {}

    /** Tests a scenario while filming it. */
    public static Replay of(Suite suite, Scenario scenario) {
        ReplayRecorder recorder = new ReplayRecorder();
        ScenarioResult result = suite.trace(scenario, recorder);
        ReplayRecorder.Film film = recorder.film;
        if (film == null) {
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
                film,
                rows(result.getTrace(), film, rules),
                result.getTrace().dropped(),
                result.isPassed() ? -1 : new TraceTree(result.getTrace(), Style.PLAIN, true).focus(result),
                scenario.getSource().text(),
                scenario.getSource().line());
        ScenarioResult kept =
                result.isPassed() ? result.toBuilder().trace(Trace.NONE).build() : result;
        return new Replay(kept, JSON.toJson(data), List.copyOf(rules.keySet()));
    }

    /** For a scenario that did not run. */
    public static Replay none(ScenarioResult result) {
        return new Replay(result, "null", List.of());
    }

    private static List<List<Object>> rows(Trace trace, ReplayRecorder.Film film, Map<RuleInfo, Integer> rules) {
        List<List<Object>> rows = new ArrayList<>();
        ReplayRecorder.StepStart cut = new ReplayRecorder.StepStart(0, 0, 0);
        for (TraceEntry entry : trace.entries()) {
            TraceEntry.What what = entry.what();
            if (what instanceof TraceEntry.Stepped stepped) {
                cut = film.steps().get(stepped.step().getIndex());
            }
            int time = cut.time() + Math.max(0, entry.tick() - cut.tick());
            List<Object> row = new ArrayList<>(List.of(kind(what), entry.depth(), time));
            if (what instanceof TraceEntry.Fired fired) {
                row.add(rules.computeIfAbsent(fired.rule(), added -> rules.size()));
            } else {
                row.add(what.toString());
            }
            if (what instanceof TraceEntry.Stepped) {
                row.add(cut.line());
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
