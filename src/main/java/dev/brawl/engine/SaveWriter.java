package dev.brawl.engine;

import dev.brawl.model.Animation;
import dev.brawl.model.AttackType;
import dev.brawl.model.Model;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Turns a snapshot into the tree of a saved game, in which models, animations, constants and fields have names. */
@RequiredArgsConstructor
@SuppressWarnings("ReferenceEquality") // Equal animations and tables may belong to different models.
final class SaveWriter {
    private final WorldState state;
    private final Map<Actor, Integer> places = new HashMap<>();
    private final IdentityHashMap<Object, Integer> shared = new IdentityHashMap<>();

    /** The twin that is being written, if any. */
    private @Nullable Actor entity;

    /** What a message would blame. */
    private String holder = "";

    private int depth;

    SaveNode write() {
        state.actors.forEach(actor -> places.put(actor, places.size()));
        SaveNode level = fieldsOf(state.level);
        List<@Nullable Object> entities = new ArrayList<>();
        for (Actor twin : state.twins) {
            entity = twin;
            entities.add(fieldsOf(twin));
        }
        entity = null;
        return SaveNode.of(
                SaveNode.WORLD,
                "hosted",
                state.engine.simulation().isHosted(),
                "level",
                level,
                "entities",
                new SaveNode(SaveNode.LIST, entities),
                "timers",
                itemOf(state.timers),
                "facts",
                itemOf(state.facts));
    }

    private SaveNode fieldsOf(Object owner) {
        if (owner instanceof SavedFacts.Match match) {
            holder = "what rule \"" + match.rule() + "\" has derived";
        }
        List<@Nullable Object> items = new ArrayList<>();
        for (Field field : Shape.of(owner.getClass()).fields.values()) {
            Object value = Shape.get(field, owner);
            if (!SaveNode.isLeftOut(field) && !(owner instanceof Vitals && comesFromModel(value))) {
                items.add(field.getName());
                items.add(value == null ? null : itemOf(owner, field, value));
            }
        }
        return new SaveNode(kindOf(owner.getClass()), items);
    }

    private boolean comesFromModel(@Nullable Object value) {
        Model model = Objects.requireNonNull(entity).origin;
        return value == model.getFaction() || value == model.getOffenses() || value == model.getDefenses();
    }

    private @Nullable Object itemOf(Object owner, Field field, Object value) {
        List<Enum<?>> bits = SaveNode.bitsOf(field);
        if (!bits.isEmpty()) {
            long mask = ((Number) value).longValue();
            return nodeOf(
                    SaveNode.SET,
                    bits.stream()
                            .filter(bit -> (mask >>> bit.ordinal() & 1) != 0)
                            .map(Enum::name));
        }
        if (value instanceof Map<?, ?> named && (owner instanceof VariableStore || owner instanceof SavedFacts.Fact)) {
            List<@Nullable Object> items = new ArrayList<>();
            named.forEach((name, each) -> {
                holder = describe(owner, name);
                items.add(name);
                items.add(itemOf(VariableStore.unwrap(each)));
            });
            return new SaveNode(SaveNode.MAP, items);
        }
        return Shape.isPart(field) && !owner.getClass().isRecord() ? fieldsOf(value) : itemOf(value);
    }

    private String describe(Object owner, Object name) {
        if (owner instanceof SavedFacts.Fact fact) {
            return "field \"" + name + "\" of a " + fact.type().replaceFirst(".*\\.", "") + " fact";
        }
        return "variable \"" + name + "\" of " + (entity == null ? "the world" : entity.getId());
    }

    private @Nullable Object itemOf(@Nullable Object value) {
        if (value == null
                || value instanceof Boolean
                || value instanceof String
                || value instanceof Integer
                || value instanceof Long
                || value instanceof Float
                || value instanceof Double) {
            return value;
        }
        if (++depth > SaveFormat.DEEPEST) {
            throw unsavable("values nested more than " + SaveFormat.DEEPEST + " deep");
        }
        SaveNode node = nodeOf(value);
        depth--;
        return node;
    }

    private SaveNode nodeOf(Object value) {
        Class<?> type = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
        if (value instanceof Actor actor) {
            if (!actor.engine().equals(state.engine) || !places.containsKey(actor)) {
                throw unsavable("an entity of another world");
            }
            return SaveNode.of(SaveNode.ENTITY, places.get(actor));
        } else if (value instanceof Model model) {
            return entity != null && model == entity.definition && model != entity.origin
                    ? SaveNode.of(SaveNode.MODEL, model.getName(), entity.origin.getName())
                    : SaveNode.of(SaveNode.MODEL, model.getName());
        } else if (value instanceof Animation animation) {
            return animation == Playback.NOTHING
                    ? SaveNode.of(SaveNode.ANIMATION)
                    : SaveNode.of(SaveNode.ANIMATION, modelOf(animation), animation.getName());
        } else if (value instanceof Map<?, ?> map) {
            return nodeOf(
                    SaveNode.MAP, map.entrySet().stream().flatMap(each -> Stream.of(each.getKey(), each.getValue())));
        } else if (value instanceof Collection<?> elements) {
            return nodeOf(value instanceof Set ? SaveNode.SET : SaveNode.LIST, elements.stream());
        } else if (value instanceof long[] || (type.isArray() && Shape.isState(type.getComponentType()))) {
            return nodeOf(
                    SaveNode.ARRAY, IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i)));
        } else if (type.getName().startsWith("java.") && SaveNode.SPELT.containsKey(type.getSimpleName())) {
            return SaveNode.of(type.getSimpleName(), value.toString());
        } else if (value instanceof AttackType attackType) {
            return SaveNode.of(kindOf(type), attackType.name());
        } else if (!SaveReader.canMake(type)) {
            throw unsavable("a " + type.getTypeName());
        } else if (value instanceof Enum<?> constant) {
            return SaveNode.of(kindOf(type), constant.name());
        }
        return Shape.isState(type) && !type.isRecord()
                ? SaveNode.of(SaveNode.SHARED, shared.computeIfAbsent(value, key -> shared.size()), fieldsOf(value))
                : fieldsOf(value);
    }

    private SaveNode nodeOf(String kind, Stream<?> values) {
        List<@Nullable Object> items = new ArrayList<>();
        values.forEachOrdered(value -> items.add(itemOf(value)));
        return new SaveNode(kind, items);
    }

    /** An animation plays on when its entity changes weapons, so it may be one of neither of the entity's models. */
    private String modelOf(Animation animation) {
        Stream<Model> likely = entity == null ? Stream.of() : Stream.of(entity.origin, entity.definition);
        return Stream.concat(likely, state.engine.getModels().all().stream())
                .filter(model -> model.animation(animation.getName()) == animation)
                .findFirst()
                .orElseThrow(() -> unsavable("an animation of no model"))
                .getName();
    }

    private static String kindOf(Class<?> type) {
        return type.getName().substring(SaveNode.ROOT.length());
    }

    private IllegalStateException unsavable(String what) {
        return new IllegalStateException(holder + " cannot be saved: it holds " + what
                + "; a save takes numbers, text, booleans, the library's constants, entities, and lists, sets and maps"
                + " of those");
    }
}
