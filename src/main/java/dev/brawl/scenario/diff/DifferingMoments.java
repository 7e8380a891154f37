package dev.brawl.scenario.diff;

import dev.brawl.scenario.diff.History.Kind;
import dev.brawl.scenario.diff.History.Moment;
import dev.brawl.scenario.format.Values;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The first two moments that differ, one from each run. */
record DifferingMoments(Moment before, Moment after) {
    /** The one that happened first; an event comes before the state that follows it. */
    Moment first() {
        Comparator<Moment> order = Comparator.comparingInt(Moment::step)
                .thenComparingInt(Moment::tick)
                .thenComparing(moment -> moment.kind() == Kind.STATE);
        return order.compare(after, before) < 0 ? after : before;
    }

    /** The values that differ, if both are the same kind of thing about the same entity at the same time. */
    List<String> properties() {
        if (!before.name().equals(after.name())
                || !before.subject().equals(after.subject())
                || before.tick() != after.tick()) {
            return List.of();
        }
        return Stream.concat(before.values().keySet().stream(), after.values().keySet().stream())
                .distinct()
                .filter(name -> !Objects.equals(
                        before.values().get(name), after.values().get(name)))
                .toList();
    }

    String subject() {
        Moment first = first();
        return first.kind() == Kind.STATE
                ? "the same events, but another state of " + first.subject()
                : (first.kind() == Kind.CUE ? "the cue " : "") + first.name() + " of " + first.subject();
    }

    /** One of the two in words: only the values that differ, where that says all. */
    String seen(Moment moment) {
        List<String> properties = properties();
        if (!properties.isEmpty()) {
            return properties.stream()
                    .map(name -> name + ": " + show(moment, name))
                    .collect(Collectors.joining(", "));
        }
        if (moment.kind() == Kind.STATE) {
            return first().kind() == Kind.STATE
                    ? "next is " + moment.subject()
                    : "nothing more by tick " + moment.tick();
        }
        return (moment.kind() == Kind.CUE ? "the cue " : "") + moment.name() + " of " + moment.subject() + " on tick "
                + moment.tick();
    }

    /** Fractions are rounded, unless that would hide the difference. */
    private String show(Moment moment, String name) {
        Object value = moment.values().get(name);
        boolean hidden = Values.show(before.values().get(name))
                .equals(Values.show(after.values().get(name)));
        return hidden || value instanceof String ? String.valueOf(value) : Values.show(value);
    }
}
