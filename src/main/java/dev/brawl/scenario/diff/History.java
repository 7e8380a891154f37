package dev.brawl.scenario.diff;

import dev.brawl.event.DecisionEvent;
import dev.brawl.scenario.format.Accessor;
import dev.brawl.scenario.format.Step;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.trace.EventRecord;
import dev.brawl.scenario.trace.Trace;
import dev.brawl.scenario.trace.TracedValues;
import dev.brawl.scenario.trace.WorldObserver;
import dev.brawl.world.Cue;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Variables;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** What a game would see of a run: its events and cues, and the state at each {@code expect} and at the end. */
@RequiredArgsConstructor
final class History extends WorldObserver {

    enum Kind {
        EVENT,
        CUE,
        STATE
    }

    /**
     * One thing seen.
     *
     * @param name of the event or cue; for a state, {@code entity} or {@code world}
     * @param subject the id of its entity, or {@code world}
     * @param digest of its values
     * @param values with entities as their ids; empty unless this is the moment to keep, or the last
     * @param step the index of the step that had last begun
     * @param ruleCount how many rule firings had begun before it
     */
    record Moment(
            Kind kind,
            int tick,
            String name,
            String subject,
            long digest,
            Map<String, @Nullable Object> values,
            int step,
            int ruleCount) {
        /** Whether a game would see the same. */
        boolean isLike(Moment other) {
            return kind == other.kind
                    && tick == other.tick
                    && name.equals(other.name)
                    && subject.equals(other.subject)
                    && digest == other.digest;
        }

        Moment withoutValues() {
            return new Moment(kind, tick, name, subject, digest, Map.of(), step, ruleCount);
        }
    }

    private static final String WORLD = "world";

    final List<Moment> moments = new ArrayList<>();

    /** The index of the moment whose values are kept. Those of all moments would not fit in memory. */
    private final int kept;

    private int step;
    private int rules;

    /** Whether there were more than {@link Trace#MAX_ENTRIES}, so that some are missing. */
    boolean full;

    @Override
    public void stepStarted(Step started) {
        step = started.getIndex();
        if (started.isExpect()) {
            addState();
        }
    }

    @Override
    public void finished() {
        // Unless the run ended on an expectation, whose state this still is.
        Moment last = moments.isEmpty() ? null : moments.get(moments.size() - 1);
        if (last == null || last.kind != Kind.STATE || last.step != step) {
            addState();
        }
    }

    @Override
    public void ruleStarted(RuleInfo rule, @Nullable Event event) {
        rules++;
    }

    @Override
    public void eventStarted(Event event) {
        if (!(event instanceof DecisionEvent)) {
            EventRecord seen = EventRecord.of(0, event);
            Map<String, @Nullable Object> values = new LinkedHashMap<>(seen.values());
            values.keySet().removeAll(List.of("tick", "self"));
            add(Kind.EVENT, seen.name(), event.getSelf(), values);
        }
    }

    @Override
    public void cued(Cue cue) {
        add(Kind.CUE, cue.name(), cue.self(), new HashMap<>(Map.of("values", cue.values())));
    }

    private void addState() {
        if (full) {
            return;
        }
        for (Entity entity : world().getEntities()) {
            add(Kind.STATE, "entity", entity, state(entity, Accessor.OF_ENTITY));
        }
        add(Kind.STATE, WORLD, null, state(world(), Accessor.of(World.class)));
    }

    private static Map<String, @Nullable Object> state(Variables holder, Map<String, Accessor> properties) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        properties.forEach((name, property) -> values.put(name, property.read(holder)));
        values.putAll(TracedValues.variablesOf(holder));
        return values;
    }

    private void add(Kind kind, String name, @Nullable Entity subject, Map<String, @Nullable Object> values) {
        full = moments.size() >= Trace.MAX_ENTRIES;
        if (!full) {
            values.replaceAll((key, value) -> plain(value));
            int tick = world().getTick();
            int last = moments.size() - 1;
            if (last >= 0 && last != kept) {
                moments.set(last, moments.get(last).withoutValues());
            }
            long digest = 0;
            for (var value : values.entrySet()) {
                digest += mix(mix(1, value.getKey()), value.getValue());
            }
            String id = subject == null ? WORLD : subject.getId();
            moments.add(new Moment(kind, tick, name, id, digest, values, step, rules));
        }
    }

    /** Adds a plain value to a 64-bit digest. The hash codes of texts and lists collide too easily. */
    private static long mix(long digest, @Nullable Object value) {
        long mixed = stir(
                digest,
                value == null
                        ? 0
                        : value instanceof List ? 1 : value.getClass().getName().hashCode());
        if (value instanceof String text) {
            for (int i = 0; i < text.length(); i++) {
                mixed = stir(mixed, text.charAt(i));
            }
            return stir(mixed, text.length());
        }
        if (value instanceof List<?> items) {
            for (Object item : items) {
                mixed = mix(mixed, item);
            }
            return stir(mixed, items.size());
        }
        return stir(mixed, Objects.hashCode(value));
    }

    private static long stir(long digest, int value) {
        long product = (digest + value) * 0x9E3779B97F4A7C15L;
        return product ^ (product >>> 29);
    }

    /** A value that is equal in two worlds. An object of a pack's own class is known only by its text. */
    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Entity entity) {
            return entity.getId();
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(History::plain).toList();
        }
        if (value instanceof Float number) {
            // Makes 0 of -0.
            return number + 0f;
        }
        if (value == null || value instanceof Integer || value instanceof Boolean || value instanceof String) {
            return value;
        }
        return Values.show(value);
    }
}
