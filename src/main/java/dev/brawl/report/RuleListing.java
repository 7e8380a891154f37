package dev.brawl.report;

import dev.brawl.base.Names;
import dev.brawl.event.DecisionEvent;
import dev.brawl.event.HitAttempted;
import dev.brawl.scenario.trace.EventRecord;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.RuleSlot;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;

/** The rules of a book under their events, in firing order. */
public final class RuleListing {
    private RuleListing() {}

    /** The lines for the rules that have the filter in their event, name or file. A rule on a supertype recurs. */
    public static List<String> lines(List<RuleSlot> slots, String filter, Style style) {
        // Decision events follow these, in the order in which the native rules first use them.
        Set<Class<?>> events = new LinkedHashSet<>(EventRecord.TYPES.values());
        slots.forEach(slot -> events.addAll(slot.events()));
        events.removeIf(type -> Modifier.isAbstract(type.getModifiers()));
        List<String> lines = new ArrayList<>();
        for (Class<?> event : events) {
            String heading = event.getSimpleName()
                    + (DecisionEvent.class.isAssignableFrom(event) ? " (decision)" : "")
                    + (HitAttempted.class.isAssignableFrom(event) ? " (HitAttempted)" : "");
            Predicate<RuleSlot> about = slot -> slot.events().stream().anyMatch(type -> type.isAssignableFrom(event));
            lines.addAll(section(heading, slots.stream().filter(about).toList(), filter, style));
        }
        List<RuleSlot> ordinary =
                slots.stream().filter(slot -> slot.events().isEmpty()).toList();
        lines.addAll(section("(no event)", ordinary, filter, style));
        return lines;
    }

    /** A rule's text. That of a native event rule is changed into a pack rule that replaces it and does the same. */
    public static String source(RuleSlot slot) {
        RuleInfo rule = slot.rule();
        if (!rule.isNative() || slot.events().isEmpty()) {
            return rule.source();
        }
        String heading = "rule \"" + rule.name() + " (replaced)\"\n    @Replaces(\"" + rule.name() + "\")\n";
        return "// From " + rule.file() + ":" + rule.line() + "\n"
                + rule.source().replaceFirst("(?ms)\\A.*?^(?=when)", Matcher.quoteReplacement(heading));
    }

    private static List<String> section(String heading, List<RuleSlot> slots, String filter, Style style) {
        List<String> lines = new ArrayList<>();
        for (RuleSlot slot : slots) {
            RuleInfo rule = slot.rule();
            if (Names.fold(heading + "\n" + rule.name() + "\n" + rule.file()).contains(Names.fold(filter))) {
                String name = "\"" + rule.name() + "\"";
                lines.add("  " + (rule.isNative() ? name : style.accent(name)) + "  "
                        + style.faint(rule.file() + ":" + rule.line()) + notes(slot));
            }
        }
        if (!lines.isEmpty()) {
            lines.add(0, style.strong(heading));
        }
        return lines;
    }

    private static String notes(RuleSlot slot) {
        return (slot.salience() == 0 ? "" : "  salience " + slot.salience())
                + (slot.group().isEmpty() ? "" : "  group \"" + slot.group() + "\"")
                + (slot.replaces().isEmpty() ? "" : "  replaces \"" + slot.replaces() + "\"");
    }
}
