package dev.brawl.cli;

import dev.brawl.report.FailureText;
import dev.brawl.report.Tally;
import dev.brawl.report.TraceTree;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.run.Scenario;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.scenario.trace.RunObserver;
import dev.brawl.world.Event;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.RuleProfile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code brawl run}. */
@Command(name = "run", description = "Print each scenario's trace: ticks, events, rules and what they changed.")
final class RunCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Scenario files or folders.")
    private List<Path> paths = new ArrayList<>();

    @Mixin
    private SuiteOptions options;

    @Option(names = "--decisions", description = "Also show the events on which native rules decide.")
    private boolean decisions;

    @Option(
            names = "--why",
            paramLabel = "RULE",
            description = "In place of the trace, say why this rule did not fire.")
    private @Nullable String why;

    @Option(names = "--profile", description = "In place of the trace, list each rule's firings and time.")
    private boolean profile;

    private final Tally tally = new Tally();

    @Override
    public Integer call() {

        if (profile && why != null) {
            throw usageError("--profile and --why each take the place of the trace; give one of them");
        }
        ScenarioLoader loader = options.loader();
        Suite suite = options.suite(paths, loader).build();
        if (profile) {
            suite.map(
                    scenario -> profile(suite, scenario),
                    bad -> Map.entry(bad, ""),
                    done -> report(done.getKey(), done.getValue().lines().toList()));
        } else if (why == null) {
            suite.trace(result -> report(result, new TraceTree(result.getTrace(), style(), decisions).lines()));
        } else {
            new WhyOption(why).ask(suite, loader, answer -> report(answer.result(), answer.lines()));
        }
        out().println(tally);
        return tally.getExitStatus();
    }

    private static Map.Entry<ScenarioResult, String> profile(Suite suite, Scenario scenario) {
        RuleProfile costs = new RuleProfile();
        ScenarioResult result = suite.run(scenario, new RunObserver() {
            @Override
            public void ruleStarted(RuleInfo rule, @Nullable Event event) {
                costs.ruleStarted(rule, event);
            }

            @Override
            public void ruleFinished(RuleInfo rule) {
                costs.ruleFinished(rule);
            }
        });
        return Map.entry(result, costs.toString());
    }

    private void report(ScenarioResult result, List<String> lines) {
        tally.report(result);
        out().println(FailureText.heading(result, style()));
        lines.forEach(out()::println);
        FailureText.reasons(result, style()).forEach(line -> out().println("  " + line));
        Throwable cause = result.getCause();
        if (brawl.verbose && cause != null) {
            cause.printStackTrace(out());
        }
        out().println();
    }
}
