package dev.brawl.report.html;

import com.google.gson.Gson;
import dev.brawl.report.Coverage;
import dev.brawl.report.Diagnosis;
import dev.brawl.scenario.expect.Mismatch;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.support.TextFiles;
import dev.brawl.world.RuleInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import lombok.Setter;
import org.apache.commons.text.StringSubstitutor;
import org.jspecify.annotations.Nullable;

/** Writes one page with the results and the coverage, and beside it the replays, a few to a file. */
public final class HtmlReport {
    /** A file of replays is closed at this many characters, before they are packed. */
    private static final int BUNDLE_SIZE = 500_000;

    /** It escapes every "&lt;", so no text can end the script element that holds it. */
    private static final Gson JSON = new Gson();

    private static final List<String> SCRIPTS = List.of(
            "dom",
            "replay",
            "address",
            "stage",
            "captions",
            "health",
            "tree",
            "source",
            "failures",
            "player",
            "coverage",
            "report",
            "refresh");

    /**
     * What another command adds to the page.
     *
     * @param data its script finds this as {@code report.extra}
     * @param script it runs before the page is first drawn, and may add to {@code views}
     */
    public record Extra(Object data, String script, String style) {}

    private record Page(
            List<Case> scenarios,
            List<Rule> rules,
            List<String> bundles,
            Object extra,
            String version,
            boolean watched) {}

    /** {@code more} counts the failed expectations that are left out. */
    private record Case(
            String title,
            String file,
            int line,
            String outcome,
            List<Failure> failures,
            int more,
            List<Integer> rules,
            int bundle,
            int place) {}

    private record Failure(
            @Nullable Difference difference,
            @Nullable String error,
            int row,
            @Nullable String entity,
            List<Cause> causes) {}

    private record Difference(int line, String subject, String expected, String actual) {}

    private record Cause(int rule, int row, int effect) {}

    private record Rule(String name, String pack, String file, int line, String source, int scenarios) {}

    private final ReportFolder folder;
    private final Pictures pictures;
    private final List<Case> cases = new ArrayList<>();
    private final Map<Object, Integer> numbers = new HashMap<>();
    private final Map<RuleInfo, Integer> known = new HashMap<>();
    private final List<String> bundles = new ArrayList<>();
    private final List<String> pending = new ArrayList<>();
    private int pendingSize;

    /** Whether more reports will follow in this folder, so that a page from a server should look out for them. */
    @Setter
    private boolean watched;

    /**
     * A report in this folder, which need not exist.
     *
     * @throws dev.brawl.model.BadInputException if it would replace something that is not a report
     */
    public HtmlReport(Path folder) {
        this.folder = new ReportFolder(folder);
        this.pictures = new Pictures(this.folder);
    }

    public void add(Replay replay) {
        ScenarioResult result = replay.result();
        cases.add(new Case(
                result.getTitle(),
                result.getFile().toString(),
                result.getLine(),
                Values.show(result.getOutcome()),
                replay.failures().stream().map(this::failure).toList(),
                Math.max(0, result.getMismatches().size() - Replay.MAX_FAILURES),
                replay.rules().stream().map(this::number).toList(),
                bundles.size(),
                pending.size()));
        String placed =
                JSON.toJson(replay.pictures().stream().map(pictures::add).toList());
        pending.add("[" + replay.json() + "," + placed + "]");
        pendingSize += replay.json().length();
        if (pendingSize >= BUNDLE_SIZE) {
            flush();
        }
    }

    public void finish(Coverage coverage) {
        finish(coverage, new Extra(List.of(), "", ""));
    }

    public void finish(Coverage coverage, Extra extra) {
        flush();
        Map<Integer, Rule> rules = new TreeMap<>();
        for (Coverage.Line line : coverage.lines()) {
            RuleInfo rule = line.rule();
            rules.put(
                    number(rule),
                    new Rule(rule.name(), rule.pack(), rule.file(), rule.line(), rule.source(), line.scenarios()));
        }
        String version = UUID.randomUUID().toString();
        String data = JSON.toJson(new Page(cases, List.copyOf(rules.values()), bundles, extra.data, version, watched));
        String script = SCRIPTS.stream().map(name -> resource(name + ".js")).collect(Collectors.joining("\n"));
        Map<String, String> parts = Map.of(
                "data", data, "script", script, "extra", extra.script, "style", resource("report.css") + extra.style);
        StringSubstitutor filler = new StringSubstitutor(parts).setDisableSubstitutionInValues(true);
        folder.finish(filler.replace(resource("index.html")), version);
    }

    private Failure failure(Replay.Failure failure) {
        Mismatch wrong = failure.mismatch();
        Diagnosis found = failure.diagnosis();
        return new Failure(
                wrong == null ? null : new Difference(wrong.line(), wrong.subject(), wrong.expected(), wrong.actual()),
                failure.error(),
                found.row(),
                found.entity(),
                found.causes().stream()
                        .map(cause -> new Cause(number(cause.rule()), cause.row(), cause.effect()))
                        .toList());
    }

    private int number(RuleInfo rule) {
        return known.computeIfAbsent(
                rule, added -> numbers.computeIfAbsent(Coverage.placeOf(rule), place -> numbers.size()));
    }

    private void flush() {
        if (!pending.isEmpty()) {
            bundles.add(folder.addReplays("[" + String.join(",", pending) + "]"));
            pending.clear();
            pendingSize = 0;
        }
    }

    private static String resource(String name) {
        return TextFiles.resource(HtmlReport.class, name);
    }
}
