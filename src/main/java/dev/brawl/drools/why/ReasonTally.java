package dev.brawl.drools.why;

import dev.brawl.base.Names;
import dev.brawl.world.RuleInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The reasons why one rule did not fire, each with a count and its first and last occasions. */
final class ReasonTally {
    private static final int EXAMPLES = 3;

    private final Map<MissReason, Occasions> tallies = new LinkedHashMap<>();

    private static final class Occasions {
        long count;
        boolean skipped;
        final List<String> examples = new ArrayList<>();
    }

    static String times(long count) {
        return count == 1 ? "once" : count + " times";
    }

    void add(MissReason reason, String occasion) {
        Occasions tally =
                tallies.computeIfAbsent(new MissReason(reason.line(), reason.cause(), ""), key -> new Occasions());
        tally.count++;
        String example = occasion + (reason.values().isEmpty() ? "" : ": " + reason.values());
        if (!tally.examples.contains(example)) {
            if (tally.examples.size() == EXAMPLES) {
                tally.examples.remove(EXAMPLES - 1);
                tally.skipped = true;
            }
            tally.examples.add(example);
        }
    }

    List<String> lines(RuleInfo rule) {
        List<String> lines = new ArrayList<>();
        List<String> source = rule.source().lines().toList();
        tallies.forEach((reason, tally) -> {
            String place = reason.line() == 0 ? "" : rule.file() + ":" + reason.line() + ": ";
            int at = reason.line() - rule.line();
            boolean sentence = Names.fold(rule.file()).endsWith(".dslr") && at >= 0 && at < source.size();
            String cause = reason.cause().replaceAll("\\s*\n\\s*", " ");
            String words = sentence ? source.get(at).strip() + ": " + cause : cause;
            lines.add("  " + place + words + " (" + times(tally.count) + ")");
            for (int i = 0; i < tally.examples.size(); i++) {
                if (i == EXAMPLES - 1 && tally.skipped) {
                    lines.add("    ...");
                }
                lines.add("    " + tally.examples.get(i));
            }
        });
        return lines;
    }
}
