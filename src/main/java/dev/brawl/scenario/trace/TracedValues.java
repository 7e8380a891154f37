package dev.brawl.scenario.trace;

import static dev.brawl.engine.state.InnerProperties.BINDING;
import static dev.brawl.engine.state.InnerProperties.DEFENSES;
import static dev.brawl.engine.state.InnerProperties.FROZEN_UNTIL;
import static dev.brawl.engine.state.InnerProperties.INVINCIBILITY;
import static dev.brawl.engine.state.InnerProperties.INVINCIBLE_UNTIL;
import static dev.brawl.engine.state.InnerProperties.OFFENSES;
import static dev.brawl.engine.state.InnerProperties.PAUSED_UNTIL;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.InnerProperties;
import dev.brawl.event.Body;
import dev.brawl.event.BodyView;
import dev.brawl.event.HitAttempted;
import dev.brawl.event.Mark;
import dev.brawl.model.AttackType;
import dev.brawl.model.ByAttackType;
import dev.brawl.model.Defense;
import dev.brawl.model.Invincibility;
import dev.brawl.model.Offense;
import dev.brawl.model.Xyz;
import dev.brawl.scenario.format.Accessor;
import dev.brawl.scenario.format.Values;
import dev.brawl.world.Aspect;
import dev.brawl.world.Binding;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.Property;
import dev.brawl.world.Variables;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.SneakyThrows;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;

/** The values of an entity, an event or a fact that a trace compares and shows. */
public final class TracedValues {
    /** These follow from values that are shown, or change without notice as the stage moves. */
    private static final Set<String> UNSHOWN = Set.of("frame", "children", "owned", "topOwner", "idling", "lastHit");

    private static final Map<Aspect, List<Accessor>> GETTERS = byAspect(aspect -> Accessor.OF_ENTITY.values().stream()
            .filter(property -> property.dependsOn(aspect) && !UNSHOWN.contains(property.name())));

    /** The stored values that a command sets, and that no getter in a scenario shows. */
    private static final Map<Aspect, List<Property<?>>> STORED = byAspect(aspect -> InnerProperties.all().stream()
            .filter(property -> property.aspect() == aspect && !Accessor.OF_ENTITY.containsKey(property.name()))
            .filter(property -> property.settable()
                    || List.of(
                                    PAUSED_UNTIL,
                                    FROZEN_UNTIL,
                                    INVINCIBLE_UNTIL,
                                    INVINCIBILITY,
                                    OFFENSES,
                                    DEFENSES,
                                    BINDING,
                                    Actor.DISABLED_MOVES)
                            .contains(property)));

    private TracedValues() {}

    /** One part of an entity, by name. */
    public static Map<String, @Nullable Object> of(Entity entity, Aspect aspect) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        GETTERS.getOrDefault(aspect, List.of()).forEach(getter -> values.put(getter.name(), getter.read(entity)));
        for (Property<?> property : STORED.getOrDefault(aspect, List.of())) {
            Object value = property.equals(INVINCIBILITY) ? invincibilityOf(entity) : entity.readOptional(property);
            values.put(property.name(), value);
        }
        if (aspect == Aspect.STATE && entity instanceof BodyView body) {
            // These show that a player's input was taken.
            values.put("landingSafely", body.is(Mark.SAFE_LANDING));
            values.put("riseAttacking", body.is(Mark.RISING) && body.is(Mark.ATTACKING));
        }
        return values;
    }

    /** Its variables, and those of its player, as in {@code vars.rage} and {@code playerVars.coins}. */
    public static Map<String, Object> variablesOf(Variables holder) {
        Map<String, Object> values = new LinkedHashMap<>();
        holder.getVars().forEach((name, value) -> values.put("vars." + name, value));
        Variables players = holder instanceof Entity entity ? entity.getPlayerVars() : null;
        if (players != null) {
            players.getVars().forEach((name, value) -> values.put("playerVars." + name, value));
        }
        return values;
    }

    /** What rules can record on an event, by name. */
    public static Map<String, @Nullable Object> of(Event event) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (Accessor getter : Accessor.of(event.getClass()).values()) {
            if (List.of(Aspect.DECISION).containsAll(Property.aspectsOf(getter.getter()))) {
                values.put(getter.name(), getter.read(event));
            }
        }
        if (event instanceof HitAttempted hit) {
            values.put("absorbed", hit.isAbsorbed());
            Xyz launch = hit.getAttack().getLaunch();
            values.put("launch", List.of(launch.getX(), launch.getY(), launch.getZ()));
            values.put("painless", hit.getAttack().isPainless());
        } else {
            values.put("settled", event.isSettled());
        }
        return values;
    }

    /** The lines for one value that may have changed. A table of offense or defense has one for each attack type. */
    public static List<TraceEntry.Changed> changes(
            String holder, String name, @Nullable Object before, @Nullable Object after) {
        if (Objects.equals(before, after)) {
            return List.of();
        }
        if (before instanceof ByAttackType<?> old && after instanceof ByAttackType<?> now) {
            String table = name.equals(OFFENSES.name()) ? "offense." : "defense.";
            return Stream.concat(old.ownTypes().stream(), now.ownTypes().stream())
                    .distinct()
                    .sorted(Comparator.comparing(AttackType::name))
                    .flatMap(type ->
                            changes(holder, table + Values.show(type), factor(old.get(type)), factor(now.get(type)))
                                    .stream())
                    .toList();
        }
        return List.of(new TraceEntry.Changed(holder, name, show(before), show(after)));
    }

    /** A value as scenarios write it, and a declared fact with its fields. */
    public static String show(@Nullable Object value) {
        return show(value, 2);
    }

    /** Facts may hold each other in a circle, so only so many levels are shown. */
    private static String show(@Nullable Object value, int levels) {
        if (value instanceof Binding binding) {
            return Values.show(fieldsOf(binding));
        } else if (value instanceof Collection<?> items) {
            return levels < 0
                    ? "[...]"
                    : items.stream().map(item -> show(item, levels - 1)).collect(Collectors.joining(", ", "[", "]"));
        } else if (value instanceof Map<?, ?> map) {
            return levels < 0
                    ? "{...}"
                    : map.entrySet().stream()
                            .map(entry -> show(entry.getKey(), levels - 1) + ": " + show(entry.getValue(), levels - 1))
                            .collect(Collectors.joining(", ", "{", "}"));
        } else if (value != null
                && !(value instanceof Enum)
                && value.getClass().getPackageName().startsWith("pack_")) {
            return value.getClass().getSimpleName() + " " + show(fieldsOf(value), levels - 1);
        }
        return Values.show(value);
    }

    @SneakyThrows(IllegalAccessException.class)
    private static Map<String, @Nullable Object> fieldsOf(Object object) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (Field field : FieldUtils.getAllFieldsList(object.getClass())) {
            if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                fields.put(field.getName(), field.get(object));
            }
        }
        return fields;
    }

    /** As a double, which is not rounded when it is shown. */
    private static Double factor(Object entry) {
        return Double.valueOf(
                Float.toString(entry instanceof Offense offense ? offense.getFactor() : ((Defense) entry).getFactor()));
    }

    private static List<Invincibility> invincibilityOf(Entity entity) {
        return Stream.of(Invincibility.values())
                .filter(((Body) entity)::isInvincibleBy)
                .toList();
    }

    private static <T> Map<Aspect, List<T>> byAspect(Function<Aspect, Stream<T>> select) {
        return Stream.of(Aspect.values())
                .collect(Collectors.toMap(
                        aspect -> aspect, aspect -> select.apply(aspect).toList()));
    }
}
