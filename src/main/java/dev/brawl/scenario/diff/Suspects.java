package dev.brawl.scenario.diff;

import dev.brawl.RuleBook;
import dev.brawl.scenario.History.Moment;
import dev.brawl.scenario.Trace;
import dev.brawl.scenario.TraceEntry;
import dev.brawl.world.RuleInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rule firings of one run up to a difference, of which only those of a changed rule can be its cause. */
final class Suspects {
    /** A firing, and all that happened inside it. */
    private record Firing(RuleInfo rule, int tick, List<TraceEntry> inside, boolean unfinished) {
        /** The same for a firing in the other run that visibly did the same. */
        List<Object> deed() {
            List<String> effects =
                    inside.stream().map(entry -> entry.what().toString()).toList();
            return List.of(rule.name(), tick, effects);
        }
    }

    private final List<Firing> firings = new ArrayList<>();

    Suspects(Trace trace, Moment until) {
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
    List<RuleInfo> rank(Suspects other, Set<String> changed, Parting parting) {
        Predicate<Firing> isChanged =
                firing -> changed.isEmpty() ? !firing.rule.isNative() : changed.contains(text(firing.rule));
        Set<List<Object>> sameInBoth = other.firings.stream()
                .filter(isChanged.and(firing -> !firing.inside.isEmpty()))
                .map(Firing::deed)
                .collect(Collectors.toSet());
        List<Firing> ranked = new ArrayList<>(firings);
        Collections.reverse(ranked);
        Set<String> differing = parting.properties().stream()
                .map(property -> parting.first().subject() + "." + property)
                .collect(Collectors.toSet());
        return ranked.stream()
                .filter(isChanged.and(firing -> firing.tick <= parting.first().tick()
                        || parting.before().step() != parting.after().step()))
                .sorted(Comparator.comparing((Firing firing) -> sameInBoth.contains(firing.deed()))
                        .thenComparingInt(firing -> -weight(firing, differing)))
                .map(Firing::rule)
                .distinct()
                .toList();
    }

    /** Most for changing the value that differs, then for raising the event, and least for only keeping count. */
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
        return book.rules().stream().map(Suspects::text).collect(Collectors.toSet());
    }

    private static String text(RuleInfo rule) {
        return rule.source().replace("\r", "");
    }
}
