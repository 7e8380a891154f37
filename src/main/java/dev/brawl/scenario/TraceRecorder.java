package dev.brawl.scenario;

import dev.brawl.event.Spawned;
import dev.brawl.scenario.format.Accessor;
import dev.brawl.scenario.format.Step;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.trace.EventRecord;
import dev.brawl.scenario.trace.Trace;
import dev.brawl.scenario.trace.TraceEntry;
import dev.brawl.scenario.trace.WorldObserver;
import dev.brawl.world.Aspect;
import dev.brawl.world.Cue;
import dev.brawl.world.DamageSum;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Variables;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds the {@link Trace} of one run. */
public final class TraceRecorder extends WorldObserver {
    /** These follow from values that are shown, or change without notice as the stage moves. */
    private static final Set<String> UNSHOWN = Set.of("frame", "children", "owned", "topOwner", "idling");

    private static final Map<Aspect, List<Accessor>> SHOWN = Arrays.stream(Aspect.values())
            .collect(Collectors.toMap(
                    aspect -> aspect,
                    aspect -> Accessor.OF_ENTITY.values().stream()
                            .filter(property -> property.dependsOn(aspect) && !UNSHOWN.contains(property.name()))
                            .toList()));

    private final List<TraceEntry> entries = new ArrayList<>();
    private final IdentityHashMap<Variables, Known> known = new IdentityHashMap<>();
    private long dropped;
    private int depth;
    private int events;

    /** The values last seen, since the world only says which part has changed. */
    private static final class Known {
        final Map<String, @Nullable Object> properties = new HashMap<>();
        Map<String, Object> vars = Map.of();
    }

    public Trace trace() {
        return new Trace(List.copyOf(entries), dropped);
    }

    @Override
    public void started(World started) {
        super.started(started);
        known.put(started, new Known());
    }

    @Override
    public void stepStarted(Step step) {
        depth = 0;
        add(new TraceEntry.Stepped(step));
        depth++;
    }

    @Override
    public void eventStarted(Event event) {
        if (isFull()) {
            dropped++;
            return;
        }
        Entity self = event.getSelf();
        if (event instanceof Spawned && self != null) {
            Known first = new Known();
            Accessor.OF_ENTITY.forEach((name, property) -> first.properties.put(name, property.read(self)));
            first.vars = self.getVars();
            known.put(self, first);
        }
        add(new TraceEntry.Raised(EventRecord.of(events++, event)));
        depth++;
    }

    @Override
    public void eventFinished(Event event) {
        depth--;
    }

    @Override
    public void ruleStarted(RuleInfo rule, @Nullable Event event) {
        Entity self = event == null ? null : event.getSelf();
        add(new TraceEntry.Fired(rule, self == null ? null : self.getId()));
        depth++;
    }

    @Override
    public void ruleFinished(RuleInfo rule) {
        depth--;
    }

    @Override
    public void changed(@Nullable Entity entity, Aspect aspect) {
        Variables holder = entity != null ? entity : world();
        Known last = known.get(holder);
        if (last == null || isFull()) {
            return;
        }
        if (aspect == Aspect.VARIABLES) {
            compareVars(entity == null ? "world" : entity.getId(), last, holder.getVars());
        } else if (entity != null) {
            compare(entity, aspect, last);
        }
    }

    @Override
    public void damageCalculated(Entity target, DamageSum sum) {
        add(new TraceEntry.Calculated(target.getId(), sum));
    }

    @Override
    public void cued(Cue cue) {
        add(new TraceEntry.Cued(cue));
    }

    private void compare(Entity entity, Aspect aspect, Known last) {
        if (aspect == Aspect.POSITION) {
            moved(entity, "position", List.of(entity.getX(), entity.getY(), entity.getZ()));
        } else if (aspect == Aspect.VELOCITY) {
            List<Float> now = List.of(entity.getVelocityX(), entity.getVelocityY(), entity.getVelocityZ());
            Object before = last.properties.put("velocity", now);
            List<Float> rest = List.of(0f, 0f, 0f);
            if (!now.equals(rest) || (before != null && !before.equals(rest))) {
                moved(entity, "velocity", now);
            }
        } else {
            for (Accessor property : SHOWN.getOrDefault(aspect, List.of())) {
                Object now = property.read(entity);
                note(entity.getId(), property.name(), last.properties.put(property.name(), now), now);
            }
        }
    }

    /** A launch sets a velocity several times, and only the last value is kept. */
    private void moved(Entity entity, String property, List<Float> values) {
        for (int i = entries.size() - 1; dropped == 0 && i >= Math.max(0, entries.size() - 2); i--) {
            TraceEntry earlier = entries.get(i);
            if (!(earlier.what() instanceof TraceEntry.Changed change)
                    || earlier.depth() != depth
                    || earlier.tick() != entity.getWorld().getTick()) {
                break;
            }
            if (change.entity().equals(entity.getId()) && change.property().equals(property)) {
                entries.remove(i);
            }
        }
        add(new TraceEntry.Changed(entity.getId(), property, null, Values.show(values)));
    }

    private void compareVars(String id, Known last, Map<String, Object> now) {
        Set<String> names = new LinkedHashSet<>(last.vars.keySet());
        names.addAll(now.keySet());
        names.forEach(name -> note(id, "vars." + name, last.vars.get(name), now.get(name)));
        last.vars = now;
    }

    private void note(String id, String property, @Nullable Object before, @Nullable Object after) {
        if (!Objects.equals(before, after)) {
            add(new TraceEntry.Changed(id, property, Values.show(before), Values.show(after)));
        }
    }

    private void add(TraceEntry.What what) {
        if (isFull()) {
            dropped++;
        } else {
            entries.add(new TraceEntry(depth, world().getTick(), what));
        }
    }

    /** A full trace reads no more values, which saves most of the cost of tracing. */
    private boolean isFull() {
        return entries.size() >= Trace.MAX_ENTRIES;
    }
}
