package dev.brawl.report;

import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.scenario.trace.Trace;
import dev.brawl.scenario.trace.TraceEntry;
import dev.brawl.scenario.trace.TraceIndex;
import dev.brawl.world.RuleInfo;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A trace as lines of text. Decision events are folded away, which leaves their rules under what raised them. */
public final class TraceTree {
    private static final int BEFORE = 14;
    private static final int AFTER = 6;
    /** A runaway nests hundreds deep, and would run off the screen. */
    private static final int MAX_INDENT = 30;

    private record Row(int index, TraceEntry entry, int indent) {}

    private final List<Row> rows = new ArrayList<>();
    private final long dropped;
    private final Style style;

    /** With {@code decisions}, it shows the native rules' decision events too. */
    public TraceTree(Trace trace, Style style, boolean decisions) {
        this.style = style;
        this.dropped = trace.dropped();
        BitSet folded = new BitSet();
        for (int index = 0; index < trace.entries().size(); index++) {
            TraceEntry entry = trace.entries().get(index);
            folded.clear(entry.depth(), Math.max(entry.depth(), folded.length()));
            if (!decisions
                    && entry.what() instanceof TraceEntry.Raised raised
                    && raised.event().isDecision()) {
                folded.set(entry.depth());
            } else {
                rows.add(new Row(index, entry, entry.depth() - folded.cardinality()));
            }
        }
    }

    public List<String> lines() {
        List<String> lines = lines(0, rows.size(), -1);
        if (dropped > 0) {
            lines.add("... and " + dropped + " more, past the limit of " + Trace.MAX_ENTRIES + " trace entries");
        }
        return lines;
    }

    /** The lines around a result's first difference, with that one marked, or else those before its error. */
    public List<String> excerpt(ScenarioResult result) {
        int marked = findFirstMismatch(result);
        if (marked < 0 && dropped > 0) {
            return List.of();
        }
        int centre = marked < 0 ? rows.size() - 1 : marked;
        return lines(Math.max(0, centre - BEFORE), Math.min(rows.size(), centre + AFTER + 1), marked);
    }

    private int findFirstMismatch(ScenarioResult result) {
        if (result.getMismatches().isEmpty()) {
            return -1;
        }
        int found = Diagnosis.of(result.getMismatches().get(0), new TraceIndex(result.getTrace()))
                .row();
        return found < 0
                ? -1
                : (int) rows.stream().filter(row -> row.index <= found).count() - 1;
    }

    private List<String> lines(int from, int to, int marked) {
        List<String> lines = new ArrayList<>();
        int tick = -1;
        for (int i = from; i < to; i++) {
            Row row = rows.get(i);
            String clock = row.entry.tick() == tick ? "" : "tick " + row.entry.tick();
            tick = row.entry.tick();
            String margin = (i == marked ? style.bad(">") : " ") + " " + style.faint(StringUtils.rightPad(clock, 10));
            lines.add(margin + "  ".repeat(Math.min(row.indent, MAX_INDENT)) + text(row.entry.what()));
        }
        return lines;
    }

    private String text(TraceEntry.What what) {
        if (what instanceof TraceEntry.Fired fired) {
            RuleInfo rule = fired.rule();
            String place = style.faint("  " + rule.file() + ":" + rule.line());
            return (rule.isNative() ? what.toString() : style.good(what.toString())) + place;
        }
        if (what instanceof TraceEntry.Stepped) {
            return style.strong(what.toString());
        }
        return what instanceof TraceEntry.Raised ? style.accent(what.toString()) : what.toString();
    }
}
