package dev.brawl.report;

import com.google.gson.GsonBuilder;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.support.TextFiles;
import dev.brawl.world.RuleInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lombok.RequiredArgsConstructor;

/** Writes the results and the coverage as JSON. The records below are its format. */
@RequiredArgsConstructor
public final class JsonReporter implements Reporter {
    record Report(int passed, int failed, List<Case> scenarios, List<Rule> rules) {}

    record Case(
            String file,
            int line,
            String title,
            String outcome,
            double seconds,
            List<Difference> differences,
            List<Fault> errors) {}

    record Difference(int line, String subject, String expected, String actual) {}

    record Fault(String file, int line, String message) {}

    record Rule(String name, String pack, String file, int line, int scenarios) {}

    private final Path file;
    private final List<Case> cases = new ArrayList<>();

    @Override
    public void report(ScenarioResult result) {
        cases.add(new Case(
                result.getFile().toString(),
                result.getLine(),
                result.getTitle(),
                Values.show(result.getOutcome()),
                result.getTime().toMillis() / 1000.0,
                result.getMismatches().stream()
                        .map(each -> new Difference(each.line(), each.subject(), each.expected(), each.actual()))
                        .toList(),
                result.getProblems().stream()
                        .map(each -> new Fault(each.file(), each.line(), each.message()))
                        .toList()));
    }

    @Override
    public void finish(Tally tally) {
        List<Rule> rules = new ArrayList<>();
        for (Coverage.Line line : tally.getCoverage().lines()) {
            RuleInfo rule = line.rule();
            rules.add(new Rule(rule.name(), rule.pack(), rule.file(), rule.line(), line.scenarios()));
        }
        Report report = new Report(tally.getPassed(), tally.getFailed(), cases, rules);
        var gson = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
        TextFiles.replace(file, gson.toJson(report) + "\n");
    }
}
