package dev.brawl.drools.session;

import dev.brawl.base.Names;
import dev.brawl.engine.state.EntityIndex;
import dev.brawl.engine.state.PropertyStore;
import dev.brawl.engine.state.VariableReader;
import dev.brawl.world.Entity;
import dev.brawl.world.Property;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.jspecify.annotations.Nullable;

/**
 * Where {@code Entity(…)} patterns get their candidates, in slot order. Entities are not facts: the compiler gives
 * each such pattern a {@code from} that calls this. {@code joined} says that the pattern's entity is part of the
 * match, as it is not under {@code not}, {@code exists} or {@code accumulate}.
 */
@RequiredArgsConstructor(access = AccessLevel.PACKAGE)
public final class EntityJoins {
    /** The name of the global that holds it. */
    public static final String GLOBAL = "brawlJoins";

    private final World world;
    private @Nullable List<Entity> onlyThese;

    /** While one rule's matches are sought, nothing changes. A property is indexed when it is asked for again. */
    private final Map<String, Map<Float, List<Entity>>> byProperty = new HashMap<>();

    private boolean searching;

    /** For a pattern that no index fits. */
    public List<Entity> all(boolean joined) {
        return joined && onlyThese != null ? onlyThese : world.getEntities();
    }

    /** For {@code parent == …}. */
    public List<Entity> childrenOf(@Nullable Entity parent, boolean joined) {
        if (parent == null) {
            return List.of();
        }
        return joined && onlyThese != null ? onlyThese : parent.getChildren();
    }

    /** For {@code owner == …}. */
    public List<Entity> ownedBy(@Nullable Entity owner, boolean joined) {
        if (owner == null) {
            return List.of();
        }
        return joined && onlyThese != null ? onlyThese : owner.getOwned();
    }

    /** For {@code model == …}. */
    public List<Entity> ofModel(@Nullable String model, boolean joined) {
        if (model == null) {
            return List.of();
        }
        return joined && onlyThese != null ? onlyThese : world.entitiesOf(model);
    }

    /** For {@code type == …} or {@code model == …}, perhaps with {@code !dead} or {@code boss}. */
    public List<Entity> ofKind(@Nullable Object kind, boolean living, boolean boss, boolean joined) {
        return kind == null
                ? List.of()
                : find(kind instanceof String model ? Names.fold(model) : kind, living, boss, joined);
    }

    /** For {@code !dead} or {@code boss} alone. */
    public List<Entity> ofAnyKind(boolean living, boolean boss, boolean joined) {
        return find(null, living, boss, joined);
    }

    /** For a test that only an entity with this variable can pass, such as {@code has(name)}. */
    public List<Entity> having(String name, boolean joined) {
        return joined && onlyThese != null ? onlyThese : Collections.unmodifiableList(index().having(name));
    }

    /** For {@code text(name) == …}, {@code entity(name) == …} and {@code number(name) == …}. */
    public List<Entity> withValue(String name, @Nullable Object value, boolean joined) {
        if (value == null || (joined && onlyThese != null)) {
            return all(joined);
        }
        return Collections.unmodifiableList(
                value instanceof Integer number
                        ? index().withNumber(name, number)
                        : index().withText(name, value.toString()));
    }

    /**
     * For {@code x == …}, or another number that is a declared property. Two numbers that are equal are equal as floats
     * too.
     */
    public List<Entity> withProperty(String name, @Nullable Object value, boolean joined) {
        Map<Float, List<Entity>> index = searching ? byProperty.putIfAbsent(name, new HashMap<>()) : null;
        if (index == null || !(value instanceof Number wanted)) {
            return all(joined);
        } else if (index.isEmpty()) {
            Property<?> property = numberNamed(name).orElseThrow();
            for (Entity entity : world.getEntities()) {
                index.computeIfAbsent(keyOf((Number) entity.read(property)), key -> new ArrayList<>(1))
                        .add(entity);
            }
        }
        return index.getOrDefault(keyOf(wanted), List.of());
    }

    /** For any other source that Drools compiles rightly only behind a global. */
    public @Nullable Object given(@Nullable Object source) {
        return source;
    }

    /** For {@code this == …}. */
    public List<Entity> only(@Nullable Entity entity, boolean joined) {
        if (entity == null || !entity.exists()) {
            return List.of();
        }
        return joined && onlyThese != null ? onlyThese : List.of(entity);
    }

    /** For {@code id == …}. */
    public List<Entity> withId(@Nullable String id, boolean joined) {
        return only(id == null ? null : world.find(id), joined);
    }

    /** Limits joins to these entities, so that rechecking one match needs no scan. Null lifts the limit. */
    void restrictTo(@Nullable List<Entity> entities) {
        onlyThese = entities;
    }

    /** The stored number that a condition on an entity knows by this name. */
    public static Optional<Property<?>> numberNamed(String name) {
        return PropertyStore.PROPERTIES.stream()
                .filter(each -> each.name().equals(name) && (each.type() == int.class || each.type() == float.class))
                .filter(each ->
                        MethodUtils.getAccessibleMethod(Entity.class, "get" + StringUtils.capitalize(name)) != null)
                .findFirst();
    }

    void beginSearch() {
        searching = true;
    }

    void endSearch() {
        searching = false;
        if (!byProperty.isEmpty()) {
            byProperty.clear();
        }
    }

    /** Adding zero turns -0 into 0. */
    private static Float keyOf(Number number) {
        return number.floatValue() + 0f;
    }

    private List<Entity> find(@Nullable Object kind, boolean living, boolean boss, boolean joined) {
        return joined && onlyThese != null
                ? onlyThese
                : Collections.unmodifiableList(index().withTraits(kind, living, boss));
    }

    private EntityIndex index() {
        return ((VariableReader) world).level.population.index;
    }
}
