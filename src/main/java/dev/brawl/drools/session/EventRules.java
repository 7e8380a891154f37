package dev.brawl.drools.session;

import dev.brawl.drools.bridge.RuleBase;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.world.Event;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The rules that are about one class of event. */
final class EventRules {
    final RuleBase.Entrances entrances;

    /** The aspects that any of these rules reads, as bits. */
    final int reads;

    /** Whether any of them may look at facts. */
    final boolean joinsFacts;

    private final RankedRule[] readers;
    private final Map<String, RankedRule[]> readersByModel = new HashMap<>();

    EventRules(Class<?> event, RuleBase.Entrances entrances, RankedRule[] rules) {
        this.entrances = entrances;
        List<RankedRule> all = Stream.of(rules)
                .filter(rule -> rule.reads != 0 && rule.isAbout(event))
                .toList();
        reads = all.stream().mapToInt(rule -> rule.reads).reduce(0, (one, other) -> one | other);
        joinsFacts = (reads & CompiledRule.ANYTHING) != 0;
        all.forEach(rule -> readersByModel.computeIfAbsent(rule.compiled.model(), model -> select(all, model)));
        readersByModel.remove("");
        readers = select(all, "");
    }

    /** The rules whose match on this event can change while it runs, by rank. Rules for other models are left out. */
    RankedRule[] readers(Event event) {
        return readersByModel.isEmpty() ? readers : readersByModel.getOrDefault(event.getModel(), readers);
    }

    private static RankedRule[] select(List<RankedRule> rules, String model) {
        return rules.stream()
                .filter(rule ->
                        rule.compiled.model().isEmpty() || rule.compiled.model().equals(model))
                .toArray(RankedRule[]::new);
    }
}
