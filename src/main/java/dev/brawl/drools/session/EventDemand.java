package dev.brawl.drools.session;

import dev.brawl.event.OnDemandEvent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which of the events that are raised on demand the rules could match, and for which models. */
final class EventDemand {
    /** The models hold the empty name if a rule names none. */
    private record Wish(Class<?> type, Set<String> models, boolean anyModel) {}

    private final Wish[] wishes;

    EventDemand(RankedRule[] rules) {
        Map<Class<?>, Set<String>> models = new HashMap<>();
        for (RankedRule rule : rules) {
            for (Class<?> type : rule.events) {
                if (rule.enabled
                        && (OnDemandEvent.class.isAssignableFrom(type) || type.isAssignableFrom(OnDemandEvent.class))) {
                    models.computeIfAbsent(type, any -> new HashSet<>()).add(rule.compiled.model());
                }
            }
        }
        wishes = models.entrySet().stream()
                .map(each ->
                        new Wish(each.getKey(), each.getValue(), each.getValue().contains("")))
                .toArray(Wish[]::new);
    }

    /** A null model stands for any. */
    boolean includes(Class<? extends OnDemandEvent> event, @Nullable String model) {
        for (Wish wish : wishes) {
            if (wish.type.isAssignableFrom(event) && (wish.anyModel || model == null || wish.models.contains(model))) {
                return true;
            }
        }
        return false;
    }
}
