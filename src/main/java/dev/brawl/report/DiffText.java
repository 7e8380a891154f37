package dev.brawl.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.brawl.scenario.diff.Comparison;
import dev.brawl.scenario.diff.Comparison.Difference;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.world.RuleInfo;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;

/** Says where two runs first differ, and which rule is behind it. */
@RequiredArgsConstructor
public final class DiffText {
    private static final int MAX_OTHER_RULES = 3;

    private final Style style;

    /** One change often shows in hundreds of scenarios, and its text is worth printing once. */
    private final Set<List<RuleInfo>> shown = new HashSet<>();

    /** The lines for a comparison; none if the runs were alike. */
    public List<String> lines(Comparison comparison) {
        ScenarioResult after = comparison.after();
        Difference difference = comparison.difference();
        List<String> lines = new ArrayList<>();
        if (difference == null && comparison.problems().isEmpty()) {
            return lines;
        }
        String verdict = style.bad(difference == null ? "NOT COMPARED" : "DIFFERS");
        lines.add(after.getFile() + ":" + after.getLine() + ": " + verdict + " " + style.strong(after.getTitle()));
        comparison.problems().forEach(problem -> problem.toString().lines().forEach(line -> lines.add("  " + line)));
        if (difference != null) {
            lines.add("  tick " + difference.tick() + ": " + difference.subject());
            lines.add("    before: " + style.bad(difference.before().seen()));
            lines.add("    after:  " + style.good(difference.after().seen()));
            addRules(lines, difference);
            if (comparison.before().isPassed() != after.isPassed()) {
                lines.add("  its expectations " + (after.isPassed() ? "now hold" : "no longer hold"));
            }
        }
        lines.add("");
        return lines;
    }

    private void addRules(List<String> lines, Difference difference) {
        List<RuleInfo> before = difference.before().likelyCauses();
        List<RuleInfo> after = difference.after().likelyCauses();
        before.stream().findFirst().ifPresent(rule -> lines.add("  rule before: " + name(rule)));
        after.stream().findFirst().ifPresent(rule -> lines.add("  rule after:  " + name(rule)));
        if (!before.isEmpty()
                && !after.isEmpty()
                && isVersionOf(before.get(0), after.get(0))
                && shown.add(List.of(before.get(0), after.get(0)))) {
            for (AbstractDelta<String> delta :
                    DiffUtils.diff(text(before.get(0)), text(after.get(0))).getDeltas()) {
                delta.getSource().getLines().forEach(line -> lines.add(style.bad("    - " + line)));
                delta.getTarget().getLines().forEach(line -> lines.add(style.good("    + " + line)));
            }
        }
        Stream.concat(after.stream().skip(1), before.stream().skip(1))
                .limit(MAX_OTHER_RULES)
                .forEach(rule -> lines.add(style.faint("  or perhaps:  ") + name(rule)));
    }

    private static boolean isVersionOf(RuleInfo before, RuleInfo after) {
        return before.name().equals(after.name())
                || after.source().contains('"' + before.name() + '"')
                || before.source().contains('"' + after.name() + '"');
    }

    private String name(RuleInfo rule) {
        return '"' + rule.name() + '"' + style.faint("  " + rule.file() + ":" + rule.line());
    }

    private static List<String> text(RuleInfo rule) {
        return rule.source().lines().map(String::strip).toList();
    }
}
