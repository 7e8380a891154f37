package dev.brawl.scenario;

import dev.brawl.event.DecisionEvent;
import dev.brawl.event.HitAttempted;
import dev.brawl.event.Spawned;
import dev.brawl.event.Thought;
import dev.brawl.event.Ticked;
import dev.brawl.scenario.format.Step;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.trace.EventRecord;
import dev.brawl.scenario.trace.Trace;
import dev.brawl.scenario.trace.TraceEntry;
import dev.brawl.scenario.trace.TracedValues;
import dev.brawl.scenario.trace.WorldObserver;
import dev.brawl.world.Aspect;
import dev.brawl.world.Cue;
import dev.brawl.world.DamageSum;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.FactChange;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Variables;
import dev.brawl.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the {@link Trace} of one run. */
public final class TraceRecorder extends WorldObserver {
    private static final String COMPLETED = "levelCompleted";

    private static final int ALWAYS_KNOWN = 1000;

    private final List<TraceEntry> entries = new ArrayList<>();
    private final IdentityHashMap<Variables, Known> known = new IdentityHashMap<>();
    private final Deque<OpenEvent> openEvents = new ArrayDeque<>();
    private final IntConsumer added;
    private final IntConsumer removed;
    private int knownAfterForgetting;
    private long dropped;
    private int openRules;
    private int steps;
    private int depth;
    private int events;

    /** The values last seen, since the world only says which part has changed. */
    private static final class Known {
        /** Its properties and variables, by the names that the trace gives them. */
        final Map<String, @Nullable Object> values = new HashMap<>();

        /** Where it was last seen, which tells along which axes a command has moved it. */
        final float[] place = new float[3];

        /** The step and the tick in which its binding last moved it in the trace. */
        int carriedStep = -1;

        int carriedTick;

        /** Looks at its place again, and returns a bit for each axis that differs. */
        int locate(Entity entity) {
            int axes = (entity.getX() == place[0] ? 0 : 1)
                    | (entity.getY() == place[1] ? 0 : 2)
                    | (entity.getZ() == place[2] ? 0 : 4);
            place[0] = entity.getX();
            place[1] = entity.getY();
            place[2] = entity.getZ();
            return axes;
        }
    }

    /** An event under way. It has values only while a pack could change them. */
    private record OpenEvent(Event event, Map<String, @Nullable Object> values) {}

    public TraceRecorder() {
        this(row -> {}, row -> {});
    }

    /** One that tells the place of each entry as it is added, and of each of the last few that it takes back. */
    public TraceRecorder(IntConsumer added, IntConsumer removed) {
        this.added = added;
        this.removed = removed;
    }

    public Trace trace() {
        return new Trace(List.copyOf(entries), dropped);
    }

    @Override
    public void attached(World world) {
        started(world);
        Known first = new Known();
        first.values.put(COMPLETED, world.isLevelCompleted());
        first.values.putAll(TracedValues.variablesOf(world));
        known.put(world, first);
        world.getEntities().forEach(this::meet);
    }

    @Override
    public void stepStarted(Step step) {
        depth = 0;
        steps++;
        add(new TraceEntry.Stepped(step));
        depth++;
    }

    @Override
    public void ticked() {
        if (!isFull()) {
            world().getEntities().forEach(this::locate);
        }
    }

    @Override
    public void eventStarted(Event event) {
        openEvents.push(new OpenEvent(event, event instanceof HitAttempted ? TracedValues.of(event) : new HashMap<>()));
        if (isFull()) {
            dropped++;
            return;
        }
        Entity self = event.getSelf();
        if (event instanceof Spawned && self != null) {
            meet(self);
        }
        add(new TraceEntry.Raised(EventRecord.of(events++, event)));
        depth++;
    }

    @Override
    public void eventFinished(Event event) {
        openEvents.poll();
        // A rule that names no model has these raised for everyone, and they would crowd out all else.
        if ((event instanceof Ticked || event instanceof Thought)
                && dropped == 0
                && entries.get(entries.size() - 1).what() instanceof TraceEntry.Raised last
                && last.event().type() == event.getClass()) {
            remove(entries.size() - 1);
        }
        depth--;
    }

    @Override
    public void ruleStarted(RuleInfo rule, @Nullable Event event) {
        Entity self = event == null ? null : event.getSelf();
        locate(self);
        add(new TraceEntry.Fired(rule, self == null ? null : self.getId()));
        depth++;
        openRules++;
        if (event instanceof DecisionEvent && !rule.isNative() && !isFull()) {
            openEvents.pop();
            openEvents.push(new OpenEvent(event, TracedValues.of(event)));
        }
    }

    @Override
    public void ruleFinished(RuleInfo rule) {
        OpenEvent open = openEvents.peek();
        if (open != null && open.event instanceof DecisionEvent) {
            compareEvent(open);
            open.values.clear();
        }
        openRules--;
        depth--;
    }

    @Override
    public void changed(@Nullable Entity entity, Aspect aspect) {
        Variables holder = entity != null ? entity : world();
        Known last = known.get(holder);
        if (last == null || isFull() || aspect == Aspect.VARIABLES) {
            return;
        }
        if (aspect == Aspect.DECISION) {
            openEvents.forEach(this::compareEvent);
        } else if (entity != null) {
            compare(entity, aspect, last);
        } else {
            boolean completed = world().isLevelCompleted();
            note(nameOf(null), COMPLETED, last.values.put(COMPLETED, completed), completed);
        }
    }

    @Override
    public void variableChanged(@Nullable Entity entity, String name) {
        Variables holder = entity != null ? entity : world();
        Known last = known.get(holder);
        if (last == null || isFull()) {
            return;
        }
        compareVariable(nameOf(entity), last, "vars." + name, holder.value(name));
        Variables players = entity == null ? null : entity.getPlayerVars();
        if (players != null) {
            compareVariable(nameOf(entity), last, "playerVars." + name, players.value(name));
        }
    }

    @Override
    public void timerSet(@Nullable Entity owner, String name, int dueTick) {
        add(new TraceEntry.Changed(nameOf(owner), "timers." + name, null, "due at tick " + dueTick));
    }

    @Override
    public void timerCancelled(@Nullable Entity owner, String name) {
        add(new TraceEntry.Changed(nameOf(owner), "timers." + name, null, "cancelled"));
    }

    @Override
    public void factChanged(FactChange change, Object fact) {
        if (!isFull()) {
            add(new TraceEntry.FactChanged(change, TracedValues.show(fact)));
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

    /** The stage moves entities without notice. */
    private void locate(@Nullable Entity entity) {
        Known last = known.get(entity);
        if (entity != null && last != null) {
            last.locate(entity);
        }
    }

    private void meet(Entity self) {
        Known first = new Known();
        Stream.of(Aspect.values()).forEach(aspect -> first.values.putAll(TracedValues.of(self, aspect)));
        first.values.putAll(TracedValues.variablesOf(self));
        first.locate(self);
        known.put(self, first);
        forgetRemoved();
    }

    /** The last values of a long line of short-lived entities would take more memory than the trace. */
    private void forgetRemoved() {
        if (known.size() > 2 * Math.max(knownAfterForgetting, ALWAYS_KNOWN)) {
            known.keySet().removeIf(holder -> holder instanceof Entity entity && !entity.exists());
            knownAfterForgetting = known.size();
        }
    }

    private void compare(Entity entity, Aspect aspect, Known last) {
        if (aspect == Aspect.POSITION) {
            List<Float> now = List.of(entity.getX(), entity.getY(), entity.getZ());
            int axes = last.locate(entity);
            boolean carried = entity.getBoundTo() != null && openRules == 0;
            if (!carried || isWorthShowing(last, now)) {
                last.values.put("position", now);
                moved(entity, "position", now, axes);
            }
            // Any other base is the stage's to find, on every tick.
            if (entity.isNoAdjustBase() && openRules > 0) {
                Object before = last.values.put("base", entity.getBase());
                note(entity.getId(), "base", before == null ? 0f : before, entity.getBase());
            }
        } else if (aspect == Aspect.VELOCITY) {
            List<Float> now = List.of(entity.getVelocityX(), entity.getVelocityY(), entity.getVelocityZ());
            Object before = last.values.put("velocity", now);
            List<Float> rest = List.of(0f, 0f, 0f);
            if (!now.equals(rest) || (before != null && !before.equals(rest))) {
                moved(entity, "velocity", now, 0);
            }
        } else {
            TracedValues.of(entity, aspect)
                    .forEach((name, now) -> note(entity.getId(), name, last.values.put(name, now), now));
        }
    }

    /** A binding moves its entity on every tick, as the stage does. Each step shows the first new place alone. */
    private boolean isWorthShowing(Known last, List<Float> place) {
        if (last.carriedStep != steps && !place.equals(last.values.get("position"))) {
            last.carriedStep = steps;
            last.carriedTick = world().getTick();
        }
        return last.carriedStep == steps && last.carriedTick == world().getTick();
    }

    private void compareEvent(OpenEvent open) {
        if (!open.values.isEmpty()) {
            String id = open.event instanceof HitAttempted
                    ? "hit"
                    : open.event.getClass().getSimpleName();
            TracedValues.of(open.event).forEach((name, now) -> note(id, name, open.values.put(name, now), now));
        }
    }

    private static String nameOf(@Nullable Entity entity) {
        return entity == null ? "world" : entity.getId();
    }

    /** A launch sets a velocity several times, and only the last value is kept. */
    private void moved(Entity entity, String property, List<Float> values, int axes) {
        int allAxes = axes;
        for (int i = entries.size() - 1; dropped == 0 && i >= Math.max(0, entries.size() - 2); i--) {
            TraceEntry earlier = entries.get(i);
            if (!(earlier.what() instanceof TraceEntry.Changed change)
                    || earlier.depth() != depth
                    || earlier.tick() != entity.getWorld().getTick()) {
                break;
            }
            if (change.entity().equals(entity.getId()) && change.property().equals(property)) {
                allAxes |= change.axes();
                remove(i);
            }
        }
        add(new TraceEntry.Changed(entity.getId(), property, null, Values.show(values), allAxes));
    }

    private void compareVariable(String id, Known last, String name, @Nullable Object now) {
        note(id, name, last.values.put(name, now), now);
    }

    private void note(String id, String property, @Nullable Object before, @Nullable Object after) {
        TracedValues.changes(id, property, before, after).forEach(this::add);
    }

    private void add(TraceEntry.What what) {
        if (isFull()) {
            dropped++;
        } else {
            entries.add(new TraceEntry(depth, world().getTick(), what));
            added.accept(entries.size() - 1);
        }
    }

    private void remove(int row) {
        entries.remove(row);
        removed.accept(row);
    }

    /** A full trace reads no more values, which saves most of the cost of tracing. */
    private boolean isFull() {
        return entries.size() >= Trace.MAX_ENTRIES;
    }
}
