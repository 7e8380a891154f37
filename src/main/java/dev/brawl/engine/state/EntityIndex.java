package dev.brawl.engine.state;

import dev.brawl.event.Mark;
import dev.brawl.model.EntityType;
import dev.brawl.world.Entity;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/**
 * Finds entities by a variable, or by their kind and state. Each question is indexed from the first time that it is asked,
 * until the next restore. An answer is in slot order, and may hold more entities than those that fit.
 */
@RequiredArgsConstructor(access = AccessLevel.PACKAGE)
public final class EntityIndex {
    /** The key of values whose text can change without notice, such as lists. */
    private static final Object CHANGEABLE = new Object();

    /** The marks that {@link Traits} reads. */
    static final long MARKS = Mark.DEAD.bit() | Mark.BOSS.bit();

    private final Population population;
    private final Map<Traits, Groups> byTraits = new HashMap<>();
    private final Map<String, Map<Grouping, Groups>> byName = new HashMap<>();

    /** Groups the entities by type, by model, or not at all, and may leave out the dead and those that are no boss. */
    private record Traits(Class<?> kind, boolean living, boolean boss) {
        @Nullable Object keyOf(Actor actor) {
            if ((living && actor.isDead()) || (boss && !actor.isBoss())) {
                return null;
            }
            return kind == EntityType.class ? actor.getType() : kind == String.class ? actor.getModel() : (Object) true;
        }
    }

    /** What the entities of one group have in common, of one variable. */
    private enum Grouping {
        PRESENCE,
        TEXT,
        NUMBER;

        /** Null if the variable is unset. */
        @Nullable Object keyOf(Actor actor, String name) {
            Object value = actor.value(name);
            if (value == null) {
                return null;
            }
            return switch (this) {
                case PRESENCE -> true;
                case TEXT -> isFixed(value) ? value.toString() : CHANGEABLE;
                case NUMBER -> (int) actor.decimal(name);
            };
        }

        private static boolean isFixed(Object value) {
            return value instanceof String
                    || value instanceof Number
                    || value instanceof Boolean
                    || value instanceof Entity
                    || value instanceof Enum;
        }
    }

    private static final class Groups {
        private final Map<Actor, Object> keys = new HashMap<>();
        private final Map<Object, SlotList> members = new HashMap<>();

        SlotList get(Object key) {
            return members.getOrDefault(key, SlotList.EMPTY);
        }

        void move(Actor actor, @Nullable Object key) {
            Object old = key == null ? keys.remove(actor) : keys.put(actor, key);
            if (Objects.equals(old, key)) {
                return;
            }
            if (old != null) {
                members.computeIfPresent(old, (same, group) -> group.size() == 1 ? null : group.without(actor));
            }
            if (key != null) {
                members.put(key, get(key).with(actor));
            }
        }
    }

    /** Those that have the variable. */
    public List<Actor> having(String name) {
        return groups(name, Grouping.PRESENCE).get(true);
    }

    /** Those for which it reads as this text. */
    public List<Actor> withText(String name, String text) {
        if (text.isEmpty()) {
            return population.all();
        }
        Groups groups = groups(name, Grouping.TEXT);
        return groups.get(CHANGEABLE).isEmpty() ? groups.get(text) : having(name);
    }

    /** Those for which it reads as this whole number. */
    public List<Actor> withNumber(String name, int number) {
        return number == 0 ? population.all() : groups(name, Grouping.NUMBER).get(number);
    }

    /** Those of a type, or of a model by its name; with null, of any kind. */
    public List<Actor> withTraits(@Nullable Object kind, boolean living, boolean boss) {
        Object key = Objects.requireNonNullElse(kind, true);
        return byTraits.computeIfAbsent(new Traits(key.getClass(), living, boss), traits -> group(traits::keyOf))
                .get(key);
    }

    /** It has been spawned, or its type or one of the {@link #MARKS} has changed. */
    void update(Actor actor) {
        if (!byTraits.isEmpty() && actor.exists) {
            byTraits.forEach((traits, groups) -> groups.move(actor, traits.keyOf(actor)));
        }
    }

    /** This variable of an entity has changed. */
    void update(Actor actor, String name) {
        Map<Grouping, Groups> indexes = byName.isEmpty() ? null : byName.get(name);
        if (indexes != null && actor.exists) {
            indexes.forEach((grouping, groups) -> groups.move(actor, grouping.keyOf(actor, name)));
        }
    }

    void remove(Actor actor) {
        if (!byTraits.isEmpty()) {
            byTraits.values().forEach(groups -> groups.move(actor, null));
        }
        if (!byName.isEmpty()) {
            byName.values().forEach(indexes -> indexes.values().forEach(groups -> groups.move(actor, null)));
        }
    }

    void clear() {
        byName.clear();
        byTraits.clear();
    }

    private Groups groups(String name, Grouping grouping) {
        return byName.computeIfAbsent(name, first -> new EnumMap<>(Grouping.class))
                .computeIfAbsent(grouping, first -> group(actor -> grouping.keyOf(actor, name)));
    }

    private Groups group(Function<Actor, @Nullable Object> keyOf) {
        Groups groups = new Groups();
        population.all().forEach(actor -> groups.move(actor, keyOf.apply(actor)));
        return groups;
    }
}
