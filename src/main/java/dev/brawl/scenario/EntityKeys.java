package dev.brawl.scenario;

import dev.brawl.model.Facing;
import dev.brawl.model.Handler;
import dev.brawl.model.Invincibility;
import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code spawn} and {@code set} steps. */
final class EntityKeys {
    static final Key<String> ENTITY = Key.id("entity");
    static final Key<Double> X = Key.decimal("x");
    static final Key<Double> Y = Key.decimal("y");
    static final Key<Double> Z = Key.decimal("z");

    private static final Key<String> ID = Key.text("id", (node, scope) -> {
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
            new Key<>("vars", new Key.Form<>(new Key.Free(), EntityKeys::variables));

    private static final List<Setting<Spawn, ?>> SPAWN = List.of(
            Setting.of(ID, Spawn::id),
            Setting.of(FACING, Spawn::facing),
            Setting.<Spawn>flag("boss", Spawn::boss),
            Setting.of(Key.model("item"), Spawn::carrying));

    /** In this order, so that a weapon and a new maximum are in place before health is set. */
    private static final List<Setting<Target, ?>> STATE = List.of(
            assign(Key.integer("weapon"), Entity::setWeapon),
            assign(Key.integer("maxHealth"), Entity::setMaxHealth),
            assign(Key.integer("health"), Entity::setHealth),
            assign(Key.integer("mp"), Entity::setMp),
            assign(Key.integer("guardPoints"), Entity::setGuardPoints),
            assign(Key.integer("lives"), Entity::setLives),
            assign(Key.integer("colorSet"), Entity::setColorSet),
            assign(Key.flag("gravity"), Entity::setGravity),
            assign(Key.constant("handler", Handler.class), Entity::setHandler),
            link(Key.link("owner"), Entity::setOwner),
            link(Key.link("subEntity"), Entity::setSubEntity),
            link(Key.link("opponent"), Entity::setOpponent),
            assign(
                    Key.constant("invincible", Invincibility.class).list(),
                    (entity, kinds) -> entity.setInvincible(
                            kinds.isEmpty() ? 0 : Integer.MAX_VALUE, kinds.toArray(Invincibility[]::new))),
            assign(VARS, (entity, vars) -> vars.forEach(entity::set)));

    private static final List<Setting<Target, ?>> GIVEN_AT_SPAWN =
            List.of(assign(FACING, Entity::setFacing), link(PARENT, Entity::setParent));

    static final Signature SPAWN_KEYS = new Signature(
            "spawn",
            List.of(MODEL),
            concat(Setting.keys(SPAWN, X, Y, Z, PARENT), Setting.keys(STATE, VELOCITY_X, VELOCITY_Y, VELOCITY_Z)));

    static final Signature SET_KEYS = new Signature(
            "set",
            List.of(),
            concat(
                    Setting.keys(GIVEN_AT_SPAWN, ENTITY, X, Y, Z),
                    Setting.keys(STATE, VELOCITY_X, VELOCITY_Y, VELOCITY_Z)));

    private record Target(Run run, Entity entity) {}

    private EntityKeys() {}

    static Consumer<Run> spawn(Arguments arguments) {
        Spawn spawn = Setting.applyAll(SPAWN, arguments, Spawn.of(arguments.get(MODEL)))
                .at(arguments.get(X, 0.0), arguments.get(Y, 0.0), arguments.get(Z, 0.0));
        return run -> {
            Entity parent =
                    arguments.get(PARENT, Optional.empty()).map(run::entity).orElse(null);
            assignState(arguments, new Target(run, run.world.spawn(spawn.parent(parent))));
        };
    }

    static Consumer<Run> set(Arguments arguments) {
        int keys = arguments.node.isEmpty() ? 0 : arguments.node.entries().size();
        if (arguments.find(ENTITY).isEmpty()) {
            if (keys != 1 || arguments.find(VARS).isEmpty()) {
                throw arguments.node.error("set needs \"entity\"; without it, only the world's \"vars\" can be set");
            }
            return run -> arguments.get(VARS).forEach(run.world::set);
        }
        if (keys == 1) {
            throw arguments.node.error("set names nothing to change");
        }
        return run -> {
            Entity entity = run.entity(arguments.get(ENTITY));
            assignVector(
                    arguments, List.of(X, Y, Z), List.of(entity.getX(), entity.getY(), entity.getZ()), entity::moveTo);
            assignState(arguments, Setting.applyAll(GIVEN_AT_SPAWN, arguments, new Target(run, entity)));
        };
    }

    private static void assignState(Arguments arguments, Target target) {
        Entity entity = Setting.applyAll(STATE, arguments, target).entity;
        List<Float> velocity = List.of(entity.getVelocityX(), entity.getVelocityY(), entity.getVelocityZ());
        assignVector(arguments, List.of(VELOCITY_X, VELOCITY_Y, VELOCITY_Z), velocity, entity::setVelocity);
    }

    private interface VectorSetter {
        void set(double x, double y, double z);
    }

    /** Axes that are not written keep their values. */
    private static void assignVector(
            Arguments arguments, List<Key<Double>> axes, List<Float> now, VectorSetter setter) {
        if (axes.stream().anyMatch(axis -> arguments.find(axis).isPresent())) {
            double[] values = IntStream.range(0, 3)
                    .mapToDouble(i -> arguments.get(axes.get(i), now.get(i).doubleValue()))
                    .toArray();
            setter.set(values[0], values[1], values[2]);
        }
    }

    private static <T> Setting<Target, T> assign(Key<T> key, BiConsumer<Entity, T> setter) {
        return Setting.of(key, (target, value) -> {
            setter.accept(target.entity, value);
            return target;
        });
    }

    private interface LinkSetter {
        void set(Entity entity, @Nullable Entity other);
    }

    private static Setting<Target, Optional<String>> link(Key<Optional<String>> key, LinkSetter setter) {
        return Setting.of(key, (target, id) -> {
            setter.set(target.entity, id.map(target.run::entity).orElse(null));
            return target;
        });
    }

    private static Map<String, @Nullable Object> variables(Node node, Scope scope) {
        node.entries().forEach(entry -> scope.variables.putIfAbsent(entry.name(), entry.key().line));
        Map<String, @Nullable Object> variables = new LinkedHashMap<>();
        node.entries().forEach(entry -> variables.put(entry.name(), Values.read(entry.value())));
        return variables;
    }

    private static List<Key<?>> concat(List<Key<?>> first, List<Key<?>> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
