package dev.brawl.drools.session;

import dev.brawl.drools.bridge.RuleBase;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.world.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a network holds for one class of event. */
final class EventRules {
    final RuleBase.Entrances entrances;

    /** All that any of its rules reads. */
    final int reads;

    /** Whether any of them may look at facts. */
    final boolean joinsFacts;

    private final RankedRule[] readers;
    private final Map<String, RankedRule[]> readersByModel = new HashMap<>();

    EventRules(Class<?> event, RuleBase.Entrances entrances, RankedRule[] rules) {
        this.entrances = entrances;
        List<RankedRule> all = new ArrayList<>();
        int anyReads = 0;
        for (RankedRule rule : rules) {
            if (rule.reads != 0 && rule.isAbout(event)) {
                all.add(rule);
                anyReads |= rule.reads;
            }
        }
        reads = anyReads;
        joinsFacts = (reads & CompiledRule.ANYTHING) != 0;
        readers = select(all, "");
        for (RankedRule rule : all) {
            String model = rule.compiled.model();
            if (!model.isEmpty() && !readersByModel.containsKey(model)) {
                readersByModel.put(model, select(all, model));
            }
        }
    }

    /** The rules whose match on this event can change while it runs, by rank. Those for other models cannot. */
    RankedRule[] readers(Event event) {
        return readersByModel.isEmpty() ? readers : readersByModel.getOrDefault(event.getModel(), readers);
    }

    private static RankedRule[] select(List<RankedRule> rules, String model) {
        List<RankedRule> selected = new ArrayList<>();
        for (RankedRule rule : rules) {
            if (rule.compiled.model().isEmpty() || rule.compiled.model().equals(model)) {
                selected.add(rule);
            }
        }
        return selected.toArray(new RankedRule[0]);
    }
}
