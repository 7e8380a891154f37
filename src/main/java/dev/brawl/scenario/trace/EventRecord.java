package dev.brawl.scenario.trace;

import dev.brawl.base.Names;
import dev.brawl.event.AnimationFinished;
import dev.brawl.event.AnimationStarted;
import dev.brawl.event.BindingUpdated;
import dev.brawl.event.DamageApplied;
import dev.brawl.event.DecisionEvent;
import dev.brawl.event.FallStarted;
import dev.brawl.event.FrameCommand;
import dev.brawl.event.FrameStarted;
import dev.brawl.event.HealthAtZero;
import dev.brawl.event.HitAttempted;
import dev.brawl.event.HitBlocked;
import dev.brawl.event.HitIncoming;
import dev.brawl.event.HitLanded;
import dev.brawl.event.HitOutgoing;
import dev.brawl.event.HookEvent;
import dev.brawl.event.InPit;
import dev.brawl.event.KeysChanged;
import dev.brawl.event.Landed;
import dev.brawl.event.LifeLost;
import dev.brawl.event.ModelChanged;
import dev.brawl.event.Moved;
import dev.brawl.event.Obstructed;
import dev.brawl.event.PainSelected;
import dev.brawl.event.RemovalStarted;
import dev.brawl.event.ScoreAwarded;
import dev.brawl.event.Spawned;
import dev.brawl.event.Thought;
import dev.brawl.event.Ticked;
import dev.brawl.event.TimerFired;
import dev.brawl.scenario.format.Accessor;
import dev.brawl.scenario.format.Values;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An event as it began, before any rule.
 *
 * @param index how many events of any kind began before it in its run
 * @param values its properties, then {@code health} and {@code animation} of its entity; for one of the native rules'
 *     decision events, only {@code tick} and {@code self}
 */
public record EventRecord(int index, Class<? extends Event> type, Map<String, @Nullable Object> values) {
    /** The events that packs and expectations can name, in the order of an entity's life. */
    public static final Map<String, Class<? extends Event>> TYPES = byName(List.of(
            Spawned.class,
            HitAttempted.class,
            HitIncoming.class,
            HitOutgoing.class,
            HitBlocked.class,
            DamageApplied.class,
            HealthAtZero.class,
            PainSelected.class,
            FallStarted.class,
            HitLanded.class,
            RemovalStarted.class,
            TimerFired.class,
            AnimationStarted.class,
            FrameStarted.class,
            FrameCommand.class,
            AnimationFinished.class,
            Ticked.class,
            Thought.class,
            Landed.class,
            Obstructed.class,
            InPit.class,
            Moved.class,
            ModelChanged.class,
            BindingUpdated.class,
            ScoreAwarded.class,
            LifeLost.class,
            KeysChanged.class));

    private static final List<Accessor> OF_SELF = List.of(Accessor.ofEntity("health"), Accessor.ofEntity("animation"));

    /** Left out of a summary, because they follow from the others or serve the native rules. */
    private static final Set<String> DERIVED = Names.words(
            "model attackId healthBefore healthLost decisive lethal ordinary painThreshold route role other");

    /** Left out of a summary while they are zero or false. */
    private static final Set<String> USUALLY_UNSET =
            Set.of("drop", "blockPenetration", "guardCost", "juggleCost", "pause", "tag", "cancelled");

    public static EventRecord of(int index, Event event) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        Entity self = event.getSelf();
        values.put("tick", event.getTick());
        values.put("self", self);
        if (!(event instanceof DecisionEvent)) {
            for (Accessor property : Accessor.of(event.getClass()).values()) {
                values.put(property.name(), property.read(event));
            }
            for (Accessor property : OF_SELF) {
                values.putIfAbsent(property.name(), self == null ? null : property.read(self));
            }
        }
        Class<? extends Event> type = event instanceof HitIncoming
                ? HitIncoming.class
                : event instanceof HitOutgoing ? HitOutgoing.class : event.getClass();
        return new EventRecord(index, type, Collections.unmodifiableMap(values));
    }

    /** What an expectation can say about an event of this type. */
    public static Map<String, Accessor> properties(Class<? extends Event> type) {
        Map<String, Accessor> properties = new LinkedHashMap<>(Accessor.of(type));
        OF_SELF.forEach(property -> properties.putIfAbsent(property.name(), property));
        return properties;
    }

    /** Its name in DRL. */
    public String name() {
        return type.getSimpleName();
    }

    /** Whether it is a hook event. */
    public boolean isHook() {
        return HookEvent.class.isAssignableFrom(type);
    }

    /** Whether it is a question to the native rules. */
    public boolean isDecision() {
        return DecisionEvent.class.isAssignableFrom(type);
    }

    /** The values that tell a reader something. */
    public Map<String, @Nullable Object> summary() {
        Map<String, @Nullable Object> summary = new LinkedHashMap<>();
        values.forEach((name, value) -> {
            boolean unset = USUALLY_UNSET.contains(name) && (Objects.equals(value, 0) || Objects.equals(value, false));
            if (value != null && !unset && !DERIVED.contains(name)) {
                summary.put(name, value);
            }
        });
        return summary;
    }

    /** The event as an entry of {@code events}. */
    @Override
    public String toString() {
        return "{event: " + name() + ", " + Values.show(summary()).substring(1);
    }

    private static Map<String, Class<? extends Event>> byName(List<Class<? extends Event>> types) {
        Map<String, Class<? extends Event>> byName = new LinkedHashMap<>();
        types.forEach(type -> byName.put(type.getSimpleName(), type));
        return Collections.unmodifiableMap(byName);
    }
}
