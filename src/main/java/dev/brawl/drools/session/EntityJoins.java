package dev.brawl.drools.session;

import dev.brawl.engine.state.VariableIndex;
import dev.brawl.engine.state.VariableReader;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.util.Collections;
import java.util.List;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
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

    /** For a test that only an entity with this variable can pass, such as {@code has(name)}. */
    public List<Entity> having(String name, boolean joined) {
        return joined && onlyThese != null
                ? onlyThese
                : Collections.unmodifiableList(byVariable().having(name));
    }

    /** For {@code text(name) == …}, {@code entity(name) == …} and {@code number(name) == …}. */
    public List<Entity> withValue(String name, @Nullable Object value, boolean joined) {
        if (value == null || (joined && onlyThese != null)) {
            return all(joined);
        }
        return Collections.unmodifiableList(
                value instanceof Integer number
                        ? byVariable().withNumber(name, number)
                        : byVariable().withText(name, value.toString()));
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

    /** Limits joins to these entities, so that rechecking one match needs no scan. Null lifts the limit. */
    void restrictTo(@Nullable List<Entity> entities) {
        onlyThese = entities;
    }

    private VariableIndex byVariable() {
        return ((VariableReader) world).level.population.byVariable;
    }
}
