package dev.brawl.engine.save;

import static dev.brawl.engine.state.InnerProperties.NO_ANIMATION;

import dev.brawl.engine.state.Actor;
import dev.brawl.model.Animation;
import dev.brawl.model.Model;
import dev.brawl.model.Models;
import dev.brawl.support.Constants;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/**
 * The stored form of a value. Null, booleans, texts, ints and finite floats are themselves. Any other value is a list
 * that starts with a tag, which is one of those in {@link #read} or that of a {@link ValueType}.
 */
@RequiredArgsConstructor
@SuppressWarnings("ReferenceEquality") // Equal animations may belong to different models.
final class ValueCodec {
    private static final int DEEPEST = 64;

    /** The tags that are followed by the value as text. Each is the name of a class of the JDK. */
    private static final Map<String, Function<String, Object>> SPELT = Map.of(
            "long", Long::valueOf,
            "short", Short::valueOf,
            "byte", Byte::valueOf,
            "float", Float::valueOf,
            "double", Double::valueOf,
            "character", text -> text.charAt(0),
            "big-integer", BigInteger::new,
            "big-decimal", BigDecimal::new);

    private final Models models;

    /** An entity is stored as its place here. */
    private final List<Actor> actors;

    private final Map<Actor, Integer> places = new HashMap<>();

    /** So is a changeable object. */
    final List<Cell> cells = new ArrayList<>();

    /** The model of the entity that is being written, and the one that it uses. */
    List<Model> ownModels = List.of();

    /** What a message would blame. */
    Supplier<String> holder = () -> "";

    private int depth;

    @Nullable Object write(@Nullable Object value) {
        boolean plain = value instanceof Integer || value instanceof String || value instanceof Boolean;
        if (value == null || plain || (value instanceof Float number && Float.isFinite(number))) {
            return value;
        } else if (++depth > DEEPEST) {
            throw unsavable("values nested more than " + DEEPEST + " deep");
        }
        Object stored = writeTagged(value);
        depth--;
        return stored;
    }

    private List<?> writeTagged(Object value) {
        if (value instanceof Cell cell) {
            return tagged("object", cell.index);
        } else if (value instanceof Actor actor) {
            for (int i = places.size(); i < actors.size(); i++) {
                places.put(actors.get(i), i);
            }
            if (!places.containsKey(actor)) {
                throw unsavable("an entity of another world");
            }
            return tagged("entity", places.get(actor));
        } else if (value instanceof Model model) {
            Model unchanged = model.getUnchanged();
            if (unchanged != null) {
                return tagged("changed-model", unchanged, model.getChanges());
            }
            return model.equals(models.get(model.getName())) || ownModels.isEmpty()
                    ? tagged("model", model.getName())
                    : tagged("weapon-model", model.getName(), ownModels.get(0).getName());
        } else if (value instanceof Animation animation) {
            return animation == NO_ANIMATION
                    ? tagged("no-animation")
                    : tagged("animation", modelOf(animation), animation.getName());
        } else if (value instanceof Map<?, ?> map) {
            List<@Nullable Object> pairs = new ArrayList<>();
            map.forEach((key, element) -> Collections.addAll(pairs, key, element));
            return tagged("map", pairs.toArray());
        } else if (value instanceof Collection<?> elements) {
            return tagged(value instanceof Set ? "set" : "list", elements.toArray());
        } else if (value instanceof long[] numbers) {
            return tagged("longs", Arrays.stream(numbers).boxed().toArray());
        }
        Class<?> type = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
        ValueType known = ValueType.BY_CLASS.get(type);
        if (known != null) {
            return tagged(known.tag(), known.itemsOf(value));
        }
        String tag = type.getSimpleName().replace("Big", "big-").toLowerCase(Locale.ROOT);
        if (!type.getName().startsWith("java.") || !SPELT.containsKey(tag)) {
            throw unsavable("a " + type.getTypeName());
        }
        return tagged(tag, (value instanceof Double number ? SaveFile.portable(number) : value).toString());
    }

    private List<?> tagged(String tag, @Nullable Object... items) {
        return Stream.concat(Stream.of(tag), Stream.of(items).map(this::write)).toList();
    }

    private static Model changed(Model unchanged, Map<?, ?> changes) {
        Model model = unchanged;
        for (Map.Entry<?, ?> change : changes.entrySet()) {
            model = model.changed((String) change.getKey(), ((Number) change.getValue()).doubleValue());
        }
        return model;
    }

    /** An animation plays on when its entity changes weapons, so it may be one of neither of the entity's models. */
    private String modelOf(Animation animation) {
        return Stream.concat(ownModels.stream(), models.all().stream())
                .filter(model -> model.animation(animation.getName()) == animation)
                .findFirst()
                .orElseThrow(() -> unsavable("an animation of no model"))
                .getName();
    }

    IllegalStateException unsavable(String what) {
        return new IllegalStateException(holder.get() + " cannot be saved: it holds " + what
                + "; a save takes numbers, text, booleans, the library's constants, entities, declared types, and arrays"
                + " and collections of those");
    }

    @Nullable Object read(@Nullable Object stored) {
        if (!(stored instanceof List<?> list)) {
            return stored;
        }
        String tag = (String) list.get(0);
        List<@Nullable Object> items = new ArrayList<>(list.subList(1, list.size()));
        items.replaceAll(this::read);
        return switch (tag) {
            case "entity" -> actors.get((Integer) items.get(0));
            case "object" -> cells.get((Integer) items.get(0));
            case "model" -> model(items.get(0));
            case "weapon-model" -> model(items.get(0)).wieldedBy(model(items.get(1)));
            case "changed-model" -> changed((Model) items.get(0), (Map<?, ?>) items.get(1));
            case "no-animation" -> NO_ANIMATION;
            case "animation" -> animation(model(items.get(0)), (String) items.get(1));
            case "list" -> items;
            case "set" -> new LinkedHashSet<>(items);
            case "map" -> pairs(items);
            case "longs" -> items.stream().mapToLong(Long.class::cast).toArray();
            default -> SPELT.containsKey(tag) ? SPELT.get(tag).apply((String) items.get(0)) : readTyped(tag, items);
        };
    }

    private static Object readTyped(String tag, List<@Nullable Object> items) {
        ValueType type = ValueType.BY_TAG.get(tag);
        if (type == null) {
            throw Refusal.unknown("type", tag);
        }
        return type.parts().isEmpty() ? constant(type.type(), (String) items.get(0)) : type.create(pairs(items));
    }

    static Map<@Nullable Object, @Nullable Object> pairs(List<?> items) {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (int i = 0; i < items.size(); i += 2) {
            map.put(items.get(i), items.get(i + 1));
        }
        return map;
    }

    static <T> T constant(Class<T> type, String name) {
        return Constants.find(type, name).orElseThrow(() -> Refusal.unknown("constant", name));
    }

    Model model(Object name) {
        return models.find((String) name).orElseThrow(() -> Refusal.lacking((String) name));
    }

    private static Animation animation(Model model, String name) {
        Animation animation = model.animation(name);
        if (animation == null) {
            throw new Refusal("needs the animation \"" + name + "\", which model \"" + model + "\" lacks");
        }
        return animation;
    }
}
