package dev.brawl.cli;

import dev.brawl.report.Coverage;
import dev.brawl.scenario.format.Values;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The coverage options of {@code brawl test}. */
final class CoverageOptions {
    @Option(names = "--coverage", description = "Show how many rules fired, and name those that never did.")
    private boolean shown;

    @Option(
            names = "--min-coverage",
            paramLabel = "N",
            converter = Converters.ToPercent.class,
            description = "Fail unless N percent of the rules fired.")
    private @Nullable Double minimum;

    @Option(names = "--packs-only", description = "Leave the native rules out of that minimum and that list.")
    private boolean packsOnly;

    /** Prints each pack's coverage, and the rules that never fired. */
    void list(Coverage coverage, Terminal terminal) {
        if (shown || minimum != null) {
            Map<String, List<Coverage.Line>> packs = coverage.lines().stream()
                    .collect(Collectors.groupingBy(line -> line.rule().pack(), TreeMap::new, Collectors.toList()));
            packs.forEach((pack, lines) -> {
                terminal.out().println(terminal.style().strong(pack) + ": " + Coverage.summary(lines));
                Coverage.neverFired(lines, !packsOnly)
                        .forEach(line -> terminal.out().println("  " + line));
            });
        }
    }

    /** Prints the total, and returns whether it reaches the minimum. */
    boolean check(Coverage coverage, Terminal terminal) {
        if (!shown && minimum == null) {
            return true;
        }
        List<Coverage.Line> counted = coverage.lines().stream()
                .filter(line -> !packsOnly || !line.rule().isNative())
                .toList();
        String total = "coverage: " + Coverage.summary(counted);
        boolean reached = minimum == null || Coverage.percent(counted) >= minimum;
        String hint = packsOnly ? "" : "; --packs-only leaves the native rules out";
        String missed = total + ", below the minimum of " + Values.show(minimum) + "%";
        terminal.out().println(reached ? total : terminal.style().bad(missed) + hint);
        return reached;
    }
}
