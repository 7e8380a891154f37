package dev.brawl.drools.session;

import dev.brawl.event.OnDemandEvent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** Which of the events that are raised on demand the rules could match, and for which models. */
final class EventDemand {
    /** The models hold the empty name if a rule names none. */
    private record Wish(Class<?> type, Set<String> models, boolean anyModel) {}

    private final Wish[] wishes;

    /** For each event that has been asked about, all the wishes that it meets, as one. Each tick asks. */
    private volatile Wish[] byEvent = {};

    EventDemand(RankedRule[] rules) {
        Map<Class<?>, Set<String>> models = new HashMap<>();
        for (RankedRule rule : rules) {
            for (Class<?> type : rule.events) {
                if (rule.enabled
                        && (OnDemandEvent.class.isAssignableFrom(type) || type.isAssignableFrom(OnDemandEvent.class))) {
                    List<String> named = rule.compiled.models();
                    models.computeIfAbsent(type, any -> new HashSet<>()).addAll(named.isEmpty() ? List.of("") : named);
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
        if (wishes.length == 0) {
            return false;
        }
        Wish wish = wishFor(event);
        return wish.anyModel || (model == null ? !wish.models.isEmpty() : wish.models.contains(model));
    }

    /** There are few such events, so a scan beats a hash. If two threads race, one's work is done again later. */
    private Wish wishFor(Class<?> event) {
        for (Wish known : byEvent) {
            if (known.type == event) {
                return known;
            }
        }
        return learn(event);
    }

    private Wish learn(Class<?> event) {
        Set<String> models = new HashSet<>();
        Arrays.stream(wishes)
                .filter(wish -> wish.type.isAssignableFrom(event))
                .forEach(wish -> models.addAll(wish.models));
        Wish all = new Wish(event, models, models.contains(""));
        byEvent = ArrayUtils.add(byEvent, all);
        return all;
    }
}
