package dev.brawl.world;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts how often each rule fires, and the time that its consequence takes without the rules that it sets off. Give
 * it to {@link World#trace}. Conditions are tested together, in one network, so their time is no rule's.
 */
public final class RuleProfile implements Tracer {
    private final IdentityHashMap<RuleInfo, long[]> totals = new IdentityHashMap<>();
    private final Deque<long[]> open = new ArrayDeque<>();
    private long since;

    /** What one rule has done. */
    public record RuleCost(RuleInfo rule, long firings, Duration time) {}

    @Override
    public void ruleStarted(RuleInfo rule, @Nullable Event event) {
        charge();
        long[] own = totals.computeIfAbsent(rule, first -> new long[2]);
        own[0]++;
        open.push(own);
    }

    @Override
    public void ruleFinished(RuleInfo rule) {
        charge();
        open.poll();
    }

    /** The rules that have fired, the costliest first. */
    public List<RuleCost> costs() {
        Map<RuleInfo, RuleCost> merged = new HashMap<>();
        totals.forEach((rule, own) -> merged.merge(
                rule,
                new RuleCost(rule, own[0], Duration.ofNanos(own[1])),
                (one, other) -> new RuleCost(rule, one.firings + other.firings, one.time.plus(other.time))));
        return merged.values().stream()
                .sorted(Comparator.comparing(RuleCost::time).reversed())
                .toList();
    }

    /** Starts again from nothing. */
    public void clear() {
        totals.clear();
    }

    /** The costs as a table. */
    @Override
    public String toString() {
        Stream<String> rows = costs().stream()
                .map(cost -> String.format(
                        Locale.ROOT,
                        "%9d %10.3f  %s (%s)",
                        cost.firings,
                        cost.time.toNanos() / 1e6,
                        cost.rule.name(),
                        cost.rule.pack()));
        return Stream.concat(Stream.of("  firings         ms  rule"), rows).collect(Collectors.joining("\n"));
    }

    private void charge() {
        long now = System.nanoTime();
        if (!open.isEmpty()) {
            open.peek()[1] += now - since;
        }
        since = now;
    }
}
