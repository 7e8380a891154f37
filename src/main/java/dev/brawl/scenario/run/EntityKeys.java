package dev.brawl.scenario.run;

import dev.brawl.model.Facing;
import dev.brawl.model.Invincibility;
import dev.brawl.scenario.format.Accessor;
import dev.brawl.scenario.format.Key;
import dev.brawl.scenario.format.KeySetter;
import dev.brawl.scenario.format.KeyValues;
import dev.brawl.scenario.format.KnownNames;
import dev.brawl.scenario.format.Signature;
import dev.brawl.scenario.format.Values;
import dev.brawl.scenario.format.YamlNode;
import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import dev.brawl.world.Variables;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The {@code spawn} and {@code set} steps. Their plain keys come from the setters of {@link Entity}. */
final class EntityKeys {
    static final Key<String> ENTITY = Key.id("entity");

    private static final Key<String> ID = Key.text("id", (node, names) -> {
        if (node.isNull() || node.text().contains("#")) {
            throw node.error(
                    "\"" + node.text() + "\" cannot be an id: null means no link, and # marks what rules spawn");
        }
        return node.text();
    });
    private static final Key<String> MODEL = Key.model("model");
    private static final Key<Facing> FACING = Key.constant("facing", Facing.class);
    private static final Key<Optional<String>> PARENT = Key.link("parent");
    private static final Key<Double> VELOCITY_X = Key.decimal("velocityX");
    private static final Key<Double> VELOCITY_Y = Key.decimal("velocityY");
    private static final Key<Double> VELOCITY_Z = Key.decimal("velocityZ");
    private static final Key<Map<String, @Nullable Object>> VARS =
            new Key<>("vars", new Key.VariableMap(), EntityKeys::variables);
    private static final Key<Map<String, @Nullable Object>> PLAYER_VARS =
            new Key<>("playerVars", new Key.VariableMap(), EntityKeys::variables);

    private static final List<KeySetter<Spawn, ?>> SPAWN = List.of(
            KeySetter.of(ID, Spawn::id),
            KeySetter.of(FACING, Spawn::facing),
            KeySetter.<Spawn>flag("boss", Spawn::boss),
            KeySetter.of(Key.integer("player"), Spawn::player),
            KeySetter.of(Key.model("item"), Spawn::carrying));

    /** A weapon and a new maximum must be in place before health is set. Setters that are not named here come last. */
    private static final List<String> ORDER = List.of(StringUtils.split(
            "weapon maxHealth health mp guardPoints lives colorSet gravity handler owner subEntity opponent"));

    private static final List<KeySetter<Target, ?>> STATE = state(Entity.class);

    /** A spawn step hands these to the spawn itself, so that they are in place before {@code Spawned}. */
    private static final List<KeySetter<Target, ?>> GIVEN_AT_SPAWN = List.of(
            assign(FACING, Entity::setFacing),
            KeySetter.assigning(PARENT, (target, id) -> target.entity.setParent(target.linked(id))));

    private static final List<Key<?>> STATE_KEYS = KeySetter.keys(STATE, VELOCITY_X, VELOCITY_Y, VELOCITY_Z);

    static final Signature SPAWN_KEYS = new Signature(
            "spawn", List.of(MODEL), concat(KeySetter.keys(SPAWN, Key.X, Key.Y, Key.Z, PARENT), STATE_KEYS));

    static final Signature SET_KEYS = new Signature(
            "set", List.of(), concat(KeySetter.keys(GIVEN_AT_SPAWN, ENTITY, Key.X, Key.Y, Key.Z), STATE_KEYS));

    record Target(Run run, Entity entity) {
        @Nullable Entity linked(Optional<String> id) {
            return id.map(run::entity).orElse(null);
        }
    }

    private EntityKeys() {}

    static Consumer<Run> spawn(KeyValues arguments) {
        Spawn spawn = KeySetter.applyAll(SPAWN, arguments, Spawn.of(arguments.get(MODEL)))
                .at(arguments.get(Key.X, 0.0), arguments.get(Key.Y, 0.0), arguments.get(Key.Z, 0.0));
        return run -> {
            Entity parent =
                    arguments.find(PARENT).flatMap(id -> id).map(run::entity).orElse(null);
            assignState(arguments, new Target(run, run.world.spawn(spawn.parent(parent))));
        };
    }

    static Consumer<Run> set(KeyValues arguments) {
        int keys = arguments.node().isEmpty() ? 0 : arguments.node().entries().size();
        if (!arguments.has(ENTITY)) {
            if (keys != 1 || !arguments.has(VARS)) {
                throw arguments.node().error("set needs \"entity\"; without it, only the world's \"vars\" can be set");
            }
            return run -> arguments.get(VARS).forEach(run.world::set);
        }
        if (keys == 1) {
            throw arguments.node().error("set names nothing to change");
        }
        return run -> {
            Entity entity = run.entity(arguments.get(ENTITY));
            if (Stream.of(Key.X, Key.Y, Key.Z).anyMatch(arguments::has)) {
                entity.moveTo(
                        arguments.get(Key.X, (double) entity.getX()),
                        arguments.get(Key.Y, (double) entity.getY()),
                        arguments.get(Key.Z, (double) entity.getZ()));
            }
            assignState(arguments, KeySetter.applyAll(GIVEN_AT_SPAWN, arguments, new Target(run, entity)));
        };
    }

    private static void assignState(KeyValues arguments, Target target) {
        Entity entity = KeySetter.applyAll(STATE, arguments, target).entity;
        if (Stream.of(VELOCITY_X, VELOCITY_Y, VELOCITY_Z).anyMatch(arguments::has)) {
            entity.setVelocity(
                    arguments.get(VELOCITY_X, (double) entity.getVelocityX()),
                    arguments.get(VELOCITY_Y, (double) entity.getVelocityY()),
                    arguments.get(VELOCITY_Z, (double) entity.getVelocityZ()));
        }
    }

    /** A key for each setter of one plain value, and then {@code invincible} and {@code vars}. */
    static List<KeySetter<Target, ?>> state(Class<? extends Entity> type) {
        Map<String, Method> setters = new TreeMap<>();
        for (Method method : type.getMethods()) {
            if (method.getName().matches("set[A-Z].*")
                    && method.getParameterCount() == 1
                    && Accessor.isPlain(method.getParameterTypes()[0])) {
                setters.put(StringUtils.uncapitalize(method.getName().substring("set".length())), method);
            }
        }
        setters.keySet().removeAll(List.of(FACING.name(), PARENT.name()));
        List<KeySetter<Target, ?>> state = new ArrayList<>();
        Stream.concat(ORDER.stream(), setters.keySet().stream())
                .distinct()
                .forEach(name -> state.add(setter(name, Objects.requireNonNull(setters.get(name), name))));
        state.add(assign(
                Key.constant("invincible", Invincibility.class).list(),
                (entity, kinds) -> entity.setInvincible(
                        kinds.isEmpty() ? 0 : Integer.MAX_VALUE, kinds.toArray(Invincibility[]::new))));
        state.add(assign(VARS, (entity, vars) -> vars.forEach(entity::set)));
        state.add(assign(PLAYER_VARS, EntityKeys::setPlayerVars));
        return state;
    }

    private static void setPlayerVars(Entity entity, Map<String, @Nullable Object> values) {
        Variables variables = entity.getPlayerVars();
        if (variables == null) {
            throw new IllegalArgumentException(entity + " has no playerVars, because it is no player");
        }
        values.forEach(variables::set);
    }

    private static KeySetter<Target, ?> setter(String name, Method method) {
        Class<?> type = method.getParameterTypes()[0];
        return type == Entity.class
                ? KeySetter.assigning(
                        Key.link(name), (target, id) -> Accessor.call(method, target.entity, target.linked(id)))
                : assign(Key.of(name, type), (entity, value) -> Accessor.call(method, entity, value));
    }

    private static <T> KeySetter<Target, T> assign(Key<T> key, BiConsumer<Entity, T> setter) {
        return KeySetter.assigning(key, (target, value) -> setter.accept(target.entity, value));
    }

    private static Map<String, @Nullable Object> variables(YamlNode node, KnownNames names) {
        Map<String, @Nullable Object> variables = new LinkedHashMap<>();
        for (YamlNode.Entry entry : node.entries()) {
            names.variables.putIfAbsent(entry.name(), entry.key().line);
            variables.put(entry.name(), Values.read(entry.value()));
        }
        return variables;
    }

    private static List<Key<?>> concat(List<Key<?>> first, List<Key<?>> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
