package dev.brawl.scenario.diff;

import dev.brawl.RuleBook;
import dev.brawl.scenario.diff.History.Moment;
import dev.brawl.scenario.trace.Trace;
import dev.brawl.scenario.trace.TraceEntry;
import dev.brawl.world.RuleInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the likely causes of a difference among the rules that one run had fired by then. */
final class CauseFinder {
    /**
     * A firing of a changed rule. It keeps no part of its trace, since two traces may not fit in memory.
     *
     * @param effects equal for two firings that visibly did the same; empty if it did nothing
     */
    private record Firing(RuleInfo rule, int tick, List<Object> effects, int weight) {}

    private final List<Firing> firings = new ArrayList<>();

    /** If no rule's text has changed, then a function or the order has, and any pack rule may be the cause. */
    CauseFinder(Trace trace, Moment until, Set<String> changed, DifferingMoments moments) {
        Set<String> differing = moments.properties().stream()
                .map(property -> moments.first().subject() + "." + property)
                .collect(Collectors.toSet());
        List<TraceEntry> entries = trace.entries();
        int begun = 0;
        for (int i = 0; i < entries.size() && begun < until.ruleCount(); i++) {
            TraceEntry entry = entries.get(i);
            if (entry.what() instanceof TraceEntry.Fired fired) {
                begun++;
                RuleInfo rule = fired.rule();
                if (changed.isEmpty() ? !rule.isNative() : changed.contains(text(rule))) {
                    List<TraceEntry> inside = inside(entries, i);
                    long nested = inside.stream()
                            .filter(each -> each.what() instanceof TraceEntry.Fired)
                            .count();
                    boolean unfinished = begun + nested >= until.ruleCount()
                            && inside.stream().anyMatch(each -> is(each, until));
                    int digest = inside.stream()
                            .map(each -> each.what().toString())
                            .toList()
                            .hashCode();
                    List<Object> effects = inside.isEmpty() ? List.of() : List.of(rule.name(), entry.tick(), digest);
                    firings.add(new Firing(rule, entry.tick(), effects, weight(inside, unfinished, differing)));
                }
            }
        }
    }

    /** The texts of the rules that only one of these books has. */
    static Set<String> changed(RuleBook one, RuleBook other) {
        Set<String> first = texts(one);
        Set<String> second = texts(other);
        return Stream.concat(first.stream(), second.stream())
                .filter(text -> !first.contains(text) || !second.contains(text))
                .collect(Collectors.toSet());
    }

    /** The changed rules that fired, the likeliest cause first. */
    List<RuleInfo> rank(CauseFinder other, DifferingMoments moments) {
        Set<List<Object>> sameInBoth = other.firings.stream()
                .map(Firing::effects)
                .filter(effects -> !effects.isEmpty())
                .collect(Collectors.toSet());
        List<Firing> ranked = new ArrayList<>(firings);
        Collections.reverse(ranked);
        return ranked.stream()
                .filter(firing -> firing.tick <= moments.first().tick()
                        || moments.before().step() != moments.after().step())
                .sorted(Comparator.comparing((Firing firing) -> sameInBoth.contains(firing.effects))
                        .thenComparingInt(firing -> -firing.weight))
                .map(Firing::rule)
                .distinct()
                .toList();
    }

    /** All that the entry at this index caused. */
    private static List<TraceEntry> inside(List<TraceEntry> entries, int index) {
        int end = index + 1;
        while (end < entries.size()
                && entries.get(end).depth() > entries.get(index).depth()) {
            end++;
        }
        return entries.subList(index + 1, end);
    }

    /**
     * A firing weighs most if it changed the value that differs, less if it raised the event, and least if it only set
     * variables.
     */
    private static int weight(List<TraceEntry> inside, boolean unfinished, Set<String> differing) {
        if (inside.stream()
                .anyMatch(entry -> entry.what() instanceof TraceEntry.Changed change
                        && differing.contains(change.entity() + "." + change.property()))) {
            return 3;
        }
        if (unfinished) {
            return 2;
        }
        boolean onlyCounts = !inside.isEmpty()
                && inside.stream()
                        .allMatch(entry -> entry.what() instanceof TraceEntry.Changed change
                                && change.property().startsWith("vars."));
        return onlyCounts ? 0 : 1;
    }

    private static boolean is(TraceEntry entry, Moment moment) {
        return (entry.what() instanceof TraceEntry.Raised raised
                        && raised.event().name().equals(moment.name()))
                || (entry.what() instanceof TraceEntry.Cued cued
                        && cued.cue().name().equals(moment.name()));
    }

    private static Set<String> texts(RuleBook book) {
        return book.rules().stream().map(CauseFinder::text).collect(Collectors.toSet());
    }

    private static String text(RuleInfo rule) {
        return rule.source().replace("\r", "");
    }
}
