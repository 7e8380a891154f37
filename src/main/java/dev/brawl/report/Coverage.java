package dev.brawl.report;

import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.world.RuleInfo;
import java.io.File;
import java.net.URI;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Which rules fired in at least one scenario, of all those that were loaded. */
public final class Coverage {
    /** A rule, and the number of scenarios in which it fired. */
    public record Line(RuleInfo rule, int scenarios) {
        private Line plus(Line other) {
            return new Line(rule, scenarios + other.scenarios);
        }
    }

    /** The same rule in every book, however its file was spelt. */
    public record Place(URI file, int line, String name) {}

    private static final Comparator<Place> BY_PLACE =
            Comparator.comparing(Place::file).thenComparingInt(Place::line).thenComparing(Place::name);

    /** By file as it was spelt, line and name. Hashing a record would slow the start of the command. */
    private final Map<List<Object>, Line> counts = new HashMap<>();

    private List<RuleInfo> lastBook = List.of();

    void report(ScenarioResult result) {
        if (!result.getRules().equals(lastBook)) {
            lastBook = result.getRules();
            lastBook.forEach(rule -> count(rule, 0));
        }
        result.getFired().forEach(rule -> count(rule, 1));
    }

    private void count(RuleInfo rule, int scenarios) {
        counts.merge(List.of(rule.file(), rule.line(), rule.name()), new Line(rule, scenarios), Line::plus);
    }

    /** Every rule, by file and line. */
    public List<Line> lines() {
        Map<Place, Line> lines = new TreeMap<>(BY_PLACE);
        counts.values().forEach(line -> lines.merge(placeOf(line.rule), line, Line::plus));
        return List.copyOf(lines.values());
    }

    /** What makes this the same rule in every book. */
    public static Place placeOf(RuleInfo rule) {
        return new Place(new File(rule.file()).toURI().normalize(), rule.line(), rule.name());
    }

    /** The share of these rules that fired, rounded down to a tenth so that only all of them make 100. */
    public static double percent(List<Line> lines) {
        return lines.isEmpty() ? 0 : Math.floor(1000.0 * fired(lines) / lines.size()) / 10;
    }

    /** Such as {@code 3 of 4 rules fired (75%)}. */
    public static String summary(List<Line> lines) {
        return fired(lines) + " of " + lines.size() + " rules fired (" + Values.show(percent(lines)) + "%)";
    }

    /** One line for each of these rules that never fired. A team's own scenarios leave many native ones. */
    public static Stream<String> neverFired(List<Line> lines, boolean withNative) {
        return lines.stream()
                .filter(line -> line.scenarios == 0 && (withNative || !line.rule.isNative()))
                .map(line -> line.rule.file() + ":" + line.rule.line() + ": never fired: " + line.rule.name());
    }

    private static long fired(List<Line> lines) {
        return lines.stream().filter(line -> line.scenarios > 0).count();
    }
}
