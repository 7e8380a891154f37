package dev.brawl.engine;

import dev.brawl.event.Mark;
import dev.brawl.model.Animation;
import dev.brawl.model.AttackType;
import dev.brawl.model.BadInputException;
import dev.brawl.model.Model;
import dev.brawl.model.Problem;
import dev.brawl.support.Constants;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/**
 * Makes a snapshot of a saved game, for one world, which it does not touch. A field that the save lacks keeps its
 * initial value, so that a later release can add some.
 */
@RequiredArgsConstructor(access = AccessLevel.PRIVATE)
final class SaveReader {
    private final Engine engine;
    private final String name;
    private final List<Actor> actors = new ArrayList<>();
    private final Map<Integer, Object> shared = new HashMap<>();
    private final Map<String, Class<?>> types = new HashMap<>();

    static WorldState read(Engine engine, String name, byte[] bytes) {
        try {
            return new SaveReader(engine, name).stateOf(SaveFormat.decode(name, bytes));
        } catch (BadInputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new BadInputException(Problem.error(name, 0, "is damaged"), e);
        }
    }

    /** Only the library's constants and plain data are ever made, whatever a save names. */
    static boolean canMake(Class<?> type) {
        boolean data = Shape.isValue(type) || (Shape.isState(type) && type != Engine.class);
        return type.isEnum()
                ? data || type.getPackageName().equals(Mark.class.getPackageName())
                : data && Shape.of(type).constructor() != null;
    }

    private WorldState stateOf(SaveNode world) {
        boolean hosted = world.field("hosted", Boolean.class);
        if (hosted != engine.simulation().isHosted()) {
            throw refusal(
                    hosted
                            ? "is of a hosted world, and this one has the built-in stage"
                            : "is of a world with the built-in stage, and this one is hosted");
        }
        List<SaveNode> entities = world.field("entities", SaveNode.class).items().stream()
                .map(SaveNode.class::cast)
                .toList();
        requireModels(entities);
        for (SaveNode entity : entities) {
            Model origin = modelOf(entity.field("origin", SaveNode.class));
            actors.add(
                    new Actor(engine, entity.field("id", String.class), origin, entity.field("serial", Integer.class)));
        }
        List<Actor> twins = actors.stream().map(WorldState::twinOf).toList();
        for (int i = 0; i < twins.size(); i++) {
            fill(twins.get(i), entities.get(i));
            showFrame(twins.get(i));
        }
        requireOwnPlaces(twins);
        Level level = new Level(0);
        fill(level, world.field("level", SaveNode.class));
        List<TimerQueue.Timer> timers = world.field("timers", SaveNode.class).items().stream()
                .map(timer -> (TimerQueue.Timer) valueOf((SaveNode) Objects.requireNonNull(timer), Object.class))
                .toList();
        SavedFacts facts = (SavedFacts) valueOf(world.field("facts", SaveNode.class), Object.class);
        return new WorldState(engine, level, actors, twins, timers, facts);
    }

    private void requireModels(List<SaveNode> entities) {
        String missing = entities.stream()
                .map(entity -> entity.field("origin", SaveNode.class).item(0, String.class))
                .distinct()
                .filter(model -> engine.getModels().find(model).isEmpty())
                .collect(Collectors.joining(", "));
        if (!missing.isEmpty()) {
            throw lacking(missing);
        }
    }

    private void showFrame(Actor twin) {
        Playback playback = twin.playback;
        if (playback.frame >= playback.animation.getFrameCount()) {
            throw refusal("has " + twin + " on frame " + playback.frame + " of \"" + playback.animation
                    + "\", which has no such frame now");
        }
        playback.show(playback.frame);
    }

    private void requireOwnPlaces(List<Actor> twins) {
        Set<Object> taken = new HashSet<>();
        for (Actor twin : twins) {
            boolean inRange = twin.slot >= 0 && twin.slot < Spawner.MOST_ENTITIES;
            if (twin.exists && !(inRange && taken.add(twin.slot) && taken.add(twin.getId()))) {
                throw refusal("is damaged");
            }
        }
    }

    private void fill(Object owner, SaveNode node) {
        Shape shape = Shape.of(owner.getClass());
        node.fields().forEach((key, item) -> {
            Field field = fieldOf(shape, key);
            List<Enum<?>> bits = SaveNode.bitsOf(field);
            if (Shape.isPart(field)) {
                fill(Objects.requireNonNull(Shape.get(field, owner)), (SaveNode) Objects.requireNonNull(item));
            } else if (!bits.isEmpty()) {
                long mask = maskOf(bits.get(0).getDeclaringClass(), (SaveNode) Objects.requireNonNull(item));
                Shape.set(field, owner, field.getType() == int.class ? (Object) (int) mask : (Object) mask);
            } else if (!Shape.isFinal(field)) {
                Shape.set(field, owner, itemOf(item, field.getType()));
            }
        });
    }

    private long maskOf(Class<?> type, SaveNode names) {
        long mask = 0;
        for (int i = 0; i < names.items().size(); i++) {
            mask |= 1L << ((Enum<?>) constantOf(type, names.item(i, String.class))).ordinal();
        }
        return mask;
    }

    private @Nullable Object itemOf(@Nullable Object item, Class<?> wanted) {
        return item instanceof SaveNode node ? valueOf(node, wanted) : item;
    }

    private Object valueOf(SaveNode node, Class<?> wanted) {
        return switch (node.kind()) {
            case SaveNode.ENTITY -> actors.get(node.item(0, Integer.class));
            case SaveNode.MODEL -> modelOf(node);
            case SaveNode.ANIMATION -> node.items().isEmpty() ? Playback.NOTHING : animationOf(node);
            case SaveNode.LIST -> gather(node, new ArrayList<>());
            case SaveNode.SET -> gather(node, new LinkedHashSet<>());
            case SaveNode.MAP -> mapOf(node);
            case SaveNode.ARRAY -> arrayOf(node, wanted.isArray() ? wanted.getComponentType() : long.class);
            case SaveNode.SHARED -> {
                Object value = objectOf(node.item(1, SaveNode.class));
                yield shared.computeIfAbsent(node.item(0, Integer.class), key -> value);
            }
            default -> {
                Function<String, Object> parse = SaveNode.SPELT.get(node.kind());
                yield parse == null ? objectOf(node) : parse.apply(node.item(0, String.class));
            }
        };
    }

    private Object gather(SaveNode node, Collection<@Nullable Object> into) {
        node.items().forEach(item -> into.add(itemOf(item, Object.class)));
        return into;
    }

    private Object mapOf(SaveNode node) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = 0; i < node.items().size(); i += 2) {
            map.put(
                    itemOf(node.items().get(i), Object.class),
                    itemOf(node.items().get(i + 1), Object.class));
        }
        return map;
    }

    private Object arrayOf(SaveNode node, Class<?> element) {
        Object array = Array.newInstance(element, node.items().size());
        for (int i = 0; i < node.items().size(); i++) {
            Array.set(array, i, itemOf(node.items().get(i), element));
        }
        return array;
    }

    private Object objectOf(SaveNode node) {
        Class<?> type = types.computeIfAbsent(node.kind(), this::typeOf);
        if (type.isEnum() || type == AttackType.class) {
            return constantOf(type, node.item(0, String.class));
        }
        Shape shape = Shape.of(type);
        Map<String, @Nullable Object> items = node.fields();
        items.keySet().forEach(key -> fieldOf(shape, key));
        return shape.create(field -> items.containsKey(field.getName())
                ? itemOf(items.get(field.getName()), field.getType())
                : Array.get(Array.newInstance(field.getType(), 1), 0));
    }

    private Class<?> typeOf(String kind) {
        try {
            Class<?> type = Class.forName(SaveNode.ROOT + kind, false, SaveReader.class.getClassLoader());
            if (type == AttackType.class || canMake(type)) {
                return type;
            }
            throw unknown("type", kind);
        } catch (ClassNotFoundException | LinkageError e) {
            throw unknown("type", kind);
        }
    }

    private Field fieldOf(Shape shape, String key) {
        Field field = shape.fields.get(key);
        if (field == null) {
            throw unknown("field", key);
        }
        return field;
    }

    private Object constantOf(Class<?> type, String constant) {
        return Constants.find(type, constant).orElseThrow(() -> unknown("constant", constant));
    }

    private Model modelOf(SaveNode node) {
        Model model = modelOf(node.item(0, String.class));
        return node.items().size() == 1 ? model : model.wieldedBy(modelOf(node.item(1, String.class)));
    }

    private Model modelOf(String model) {
        return engine.getModels().find(model).orElseThrow(() -> lacking(model));
    }

    private Animation animationOf(SaveNode node) {
        Model model = modelOf(node.item(0, String.class));
        Animation animation = model.animation(node.item(1, String.class));
        if (animation == null) {
            throw refusal("needs the animation \"" + node.items().get(1) + "\", which model \"" + model + "\" lacks");
        }
        return animation;
    }

    private BadInputException lacking(String models) {
        return refusal("needs models that this world lacks: " + models);
    }

    private BadInputException unknown(String what, String word) {
        return refusal("is from a newer release: this one has no " + what + " \"" + word + "\"");
    }

    private BadInputException refusal(String message) {
        return SaveFormat.refusal(name, message);
    }
}
