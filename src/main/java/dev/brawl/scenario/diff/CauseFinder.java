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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the likely causes of a difference among the rules that one run had fired by then. */
final class CauseFinder {
    /** A firing, and all that happened inside it. */
    private record Firing(RuleInfo rule, int tick, List<TraceEntry> inside, boolean unfinished) {
        /** Two firings have equal identities if they visibly did the same. */
        List<Object> identity() {
            List<String> effects =
                    inside.stream().map(entry -> entry.what().toString()).toList();
            return List.of(rule.name(), tick, effects);
        }
    }

    private final List<Firing> firings = new ArrayList<>();

    CauseFinder(Trace trace, Moment until) {
        List<TraceEntry> entries = trace.entries();
        for (int i = 0; i < entries.size() && firings.size() < until.ruleCount(); i++) {
            TraceEntry entry = entries.get(i);
            if (entry.what() instanceof TraceEntry.Fired fired) {
                int end = i + 1;
                while (end < entries.size() && entries.get(end).depth() > entry.depth()) {
                    end++;
                }
                List<TraceEntry> inside = entries.subList(i + 1, end);
                long nested = inside.stream()
                        .filter(each -> each.what() instanceof TraceEntry.Fired)
                        .count();
                boolean unfinished = firings.size() + nested + 1 >= until.ruleCount()
                        && inside.stream().anyMatch(each -> is(each, until));
                firings.add(new Firing(fired.rule(), entry.tick(), inside, unfinished));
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

    /**
     * The changed rules that fired, the likeliest cause first. If no rule's text has changed, then a function or the
     * order has, and any pack rule may be the cause.
     */
    List<RuleInfo> rank(CauseFinder other, Set<String> changed, DifferingMoments moments) {
        Predicate<Firing> isChanged =
                firing -> changed.isEmpty() ? !firing.rule.isNative() : changed.contains(text(firing.rule));
        Set<List<Object>> sameInBoth = other.firings.stream()
                .filter(isChanged.and(firing -> !firing.inside.isEmpty()))
                .map(Firing::identity)
                .collect(Collectors.toSet());
        List<Firing> ranked = new ArrayList<>(firings);
        Collections.reverse(ranked);
        Set<String> differing = moments.properties().stream()
                .map(property -> moments.first().subject() + "." + property)
                .collect(Collectors.toSet());
        return ranked.stream()
                .filter(isChanged.and(firing -> firing.tick <= moments.first().tick()
                        || moments.before().step() != moments.after().step()))
                .sorted(Comparator.comparing((Firing firing) -> sameInBoth.contains(firing.identity()))
                        .thenComparingInt(firing -> -weight(firing, differing)))
                .map(Firing::rule)
                .distinct()
                .toList();
    }

    /** A firing weighs most if it changed the value that differs, less if it raised the event, and least if it only set variables. */
    private static int weight(Firing firing, Set<String> differing) {
        if (firing.inside.stream()
                .anyMatch(entry -> entry.what() instanceof TraceEntry.Changed change
                        && differing.contains(change.entity() + "." + change.property()))) {
            return 3;
        }
        if (firing.unfinished) {
            return 2;
        }
        boolean onlyCounts = !firing.inside.isEmpty()
                && firing.inside.stream()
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
