package dev.brawl.report;

import dev.brawl.scenario.format.Values;
import dev.brawl.world.RuleInfo;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import lombok.RequiredArgsConstructor;

/** Prints each pack's coverage, and the rules that never fired. */
@RequiredArgsConstructor
public final class CoverageReporter implements Reporter {
    private final PrintWriter out;
    private final Style style;
    /** Whether to name the native rules that never fired, of which a team's own scenarios leave many. */
    private final boolean listsNative;

    @Override
    public void finish(Tally tally) {
        Map<String, List<Coverage.Line>> packs = tally.getCoverage().lines().stream()
                .collect(Collectors.groupingBy(line -> line.rule().pack(), TreeMap::new, Collectors.toList()));
        packs.forEach((pack, lines) -> {
            out.println(style.strong(pack) + ": " + summary(lines));
            for (Coverage.Line line : lines) {
                RuleInfo rule = line.rule();
                if (line.scenarios() == 0 && (listsNative || !rule.isNative())) {
                    out.println("  " + rule.file() + ":" + rule.line() + ": never fired: " + rule.name());
                }
            }
        });
    }

    /** Such as {@code 3 of 4 rules fired (75%)}. */
    public static String summary(List<Coverage.Line> lines) {
        return Coverage.fired(lines) + " of " + lines.size() + " rules fired (" + Values.show(Coverage.percent(lines))
                + "%)";
    }
}
