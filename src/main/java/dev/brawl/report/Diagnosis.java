package dev.brawl.report;

import dev.brawl.scenario.expect.Mismatch;
import dev.brawl.scenario.run.ScenarioResult;
import dev.brawl.scenario.trace.Clue;
import dev.brawl.scenario.trace.TraceEntry;
import dev.brawl.scenario.trace.TraceEntry.Fired;
import dev.brawl.scenario.trace.TraceEntry.Raised;
import dev.brawl.scenario.trace.TraceEntry.Stepped;
import dev.brawl.scenario.trace.TraceIndex;
import dev.brawl.scenario.trace.ValueHistory;
import dev.brawl.world.RuleException;
import dev.brawl.world.RuleInfo;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import lombok.Value;
import lombok.experimental.Accessors;
import org.jspecify.annotations.Nullable;

/** Where a failure is in its trace, and the rules that are known to be behind it. */
// Javadoc 17 crashes on a record in a package of which it documents only a part.
@Value
@Accessors(fluent = true)
public class Diagnosis {
    private static final int MAX_CAUSES = 5;

    /** The place of the entry that shows it; -1 if the trace ends too early. */
    int row;

    /** The id of the entity that it is about. */
    @Nullable String entity;

    /** Those of packs first, and then the latest first. */
    List<Cause> causes;

    /**
     * One rule's part in a failure.
     *
     * @param row where it fired; -1 for one that failed in its conditions
     * @param effect the row with what it did; its own row if it made a choice or failed
     */
    public record Cause(RuleInfo rule, int row, int effect) {}

    /** For an expectation that did not hold. */
    public static Diagnosis of(Mismatch mismatch, TraceIndex trace) {
        int expect = trace.step(mismatch.step());
        ValueHistory history = new ValueHistory(trace);
        if (mismatch.clue() instanceof Clue.OfValue value) {
            if (expect < 0) {
                return new Diagnosis(-1, value.holder(), List.of());
            }
            int changed = history.lastChange(value.holder(), value.property(), expect);
            int held = trace.step(value.heldAt());
            List<Cause> causes = causes(history.of(value.holder(), value.property(), held, expect), trace);
            return new Diagnosis(changed > held ? changed : expect, value.holder(), causes);
        }
        int row = find(mismatch, trace, expect);
        if (row < 0) {
            return new Diagnosis(expect, null, List.of());
        }
        List<Integer> effects =
                mismatch.clue() instanceof Clue.OfEvent event && !event.keys().isEmpty()
                        ? history.ofEvent(row, event.keys())
                        : List.of(row);
        return new Diagnosis(row, trace.what(row).subject(), causes(effects, trace));
    }

    /** For the error that ended a run. */
    public static Diagnosis ofError(ScenarioResult result, TraceIndex trace) {
        int end = result.getTrace().dropped() > 0 ? -1 : trace.size() - 1;
        int step = trace.last(end + 1, Stepped.class, any -> true);
        if (!(result.getCause() instanceof RuleException failure) || failure.getRule() == null) {
            boolean waiting =
                    trace.is(step, Stepped.class, each -> each.step().getName().equals("wait"));
            return new Diagnosis(waiting ? end : step, null, List.of());
        }
        RuleInfo rule = failure.getRule();
        int row = end < 0 ? -1 : failedAt(failure, trace, step);
        int fired = trace.is(row, Fired.class, any -> true) ? row : -1;
        return new Diagnosis(
                row < 0 ? end : row,
                row < 0 ? null : trace.what(row).subject(),
                List.of(new Cause(rule, fired, fired)));
    }

    /** The firing that failed, or the event on which a condition did. The message names the event. */
    private static int failedAt(RuleException failure, TraceIndex trace, int step) {
        String message = String.valueOf(failure.getMessage());
        int[] events = trace.forward(step, trace.size(), Raised.class, raised -> {
                    String self = raised.subject() == null ? "the world" : raised.subject();
                    return message.contains(" of " + self + " at tick "
                            + raised.event().values().get("tick") + ",");
                })
                .toArray();
        IntStream firings = events.length == 0
                ? IntStream.iterate(trace.size() - 1, row -> row > step, row -> row - 1)
                : IntStream.of(events).flatMap(trace::children);
        return IntStream.concat(
                        firings.filter(row ->
                                trace.is(row, Fired.class, fired -> fired.rule().equals(failure.getRule()))),
                        IntStream.of(events)
                                .filter(row -> trace.is(
                                        row,
                                        Raised.class,
                                        raised -> message.contains(
                                                ", on " + raised.event().name()))))
                .findFirst()
                .orElse(-1);
    }

    /** The event, cue or firing that differs. */
    private static int find(Mismatch mismatch, TraceIndex trace, int expect) {
        int end = expect < 0 ? trace.size() : expect;
        int start = trace.last(end, Stepped.class, each -> each.step().isExpect());
        int event = trace.last(end, Raised.class, raised -> raised.event().index() == mismatch.event());
        if (mismatch.clue() instanceof Clue.OfCue cue) {
            IntStream cues = trace.forward(start, end, TraceEntry.Cued.class, any -> expect >= 0);
            return cues.skip(cue.place()).findFirst().orElse(-1);
        } else if (mismatch.clue() instanceof Clue.OfFiring firing) {
            return trace.forward(
                            Math.max(start, event),
                            end,
                            Fired.class,
                            fired -> fired.rule().name().equals(firing.rule()))
                    .findFirst()
                    .orElse(-1);
        }
        return event;
    }

    /** The rule that each row is in, and the pack's rule that set that one off. */
    private static List<Cause> causes(List<Integer> effects, TraceIndex trace) {
        Map<RuleInfo, Cause> causes = new LinkedHashMap<>();
        for (int effect : effects) {
            boolean innermost = true;
            for (int row = effect; row >= 0; row = trace.parent(row)) {
                if (trace.what(row) instanceof Fired fired
                        && (innermost || !fired.rule().isNative())) {
                    causes.putIfAbsent(fired.rule(), new Cause(fired.rule(), row, effect));
                    if (!fired.rule().isNative()) {
                        break;
                    }
                    innermost = false;
                }
            }
        }
        return causes.values().stream()
                .sorted(Comparator.comparing((Cause cause) -> cause.rule().isNative())
                        .thenComparing(cause -> -cause.effect()))
                .limit(MAX_CAUSES)
                .toList();
    }
}
