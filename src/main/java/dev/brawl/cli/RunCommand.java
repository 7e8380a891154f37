package dev.brawl.cli;

import dev.brawl.report.FailureText;
import dev.brawl.report.Tally;
import dev.brawl.report.TraceTree;
import dev.brawl.scenario.Suite;
import dev.brawl.scenario.run.ScenarioLoader;
import dev.brawl.scenario.run.ScenarioResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    @Override
    public Integer call() {
        Tally tally = new Tally();
        ScenarioLoader loader = options.loader();
        Suite suite = options.suite(paths, loader).build();
        if (why == null) {
            suite.trace(result -> {
                tally.report(result);
                print(result, new TraceTree(result.getTrace(), style(), decisions).lines());
            });
        } else {
            new WhyOption(why).ask(suite, loader, answer -> {
                tally.report(answer.result());
                print(
                        answer.result(),
                        answer.lines().stream().map(line -> "  " + line).toList());
            });
        }
        out().println(tally);
        return tally.getExitStatus();
    }

    private void print(ScenarioResult result, List<String> lines) {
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
