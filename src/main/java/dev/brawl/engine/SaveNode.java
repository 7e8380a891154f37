package dev.brawl.engine;

import dev.brawl.event.Mark;
import dev.brawl.model.Invincibility;
import java.lang.reflect.Field;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A branch of the tree that a saved game holds. The leaves are null, booleans, numbers and texts.
 *
 * @param kind one of the constants here, or the name of a class within the library, whose items are then the name of a
 *     constant, or else the name and value of each field
 * @param items leaves and further branches
 */
record SaveNode(String kind, List<@Nullable Object> items) {
    static final String WORLD = "world";
    static final String LIST = "list";
    static final String SET = "set";
    static final String MAP = "map";
    static final String ARRAY = "array";

    /** Its place in the save's list of entities. */
    static final String ENTITY = "entity";

    /** A model's name and, if it is a weapon, that of its bearer. */
    static final String MODEL = "model";

    /** A model's name and an animation's. */
    static final String ANIMATION = "animation";

    /** A number and an object. All those of one number are the same object. */
    static final String SHARED = "shared";

    /** The kinds whose one item is the value as text. */
    static final Map<String, Function<String, Object>> SPELT = Map.of(
            "Byte", Byte::valueOf,
            "Short", Short::valueOf,
            "Character", text -> text.charAt(0),
            "BigInteger", BigInteger::new,
            "BigDecimal", BigDecimal::new);

    /** What the names of the library's classes start with. */
    static final String ROOT = SaveNode.class.getPackageName().replaceFirst("engine$", "");

    private static final Map<Field, List<Enum<?>>> MASKS = Map.of(
            field(Conduct.class, "marks"), List.of(Mark.values()),
            field(Vitals.class, "invincibility"), List.of(Invincibility.values()));

    private static final Set<Field> LEFT_OUT = Set.of(field(Actor.class, "attachment"), field(Playback.class, "shown"));

    static SaveNode of(String kind, @Nullable Object... items) {
        return new SaveNode(kind, Arrays.asList(items));
    }

    /** The constants that the field has a bit for, and that a save names; empty for any other field. */
    static List<Enum<?>> bitsOf(Field field) {
        return MASKS.getOrDefault(field, List.of());
    }

    static boolean isLeftOut(Field field) {
        return LEFT_OUT.contains(field);
    }

    private static Field field(Class<?> type, String name) {
        return Objects.requireNonNull(Shape.of(type).fields.get(name), name);
    }

    <T> T item(int index, Class<T> type) {
        return type.cast(Objects.requireNonNull(items.get(index)));
    }

    Map<String, @Nullable Object> fields() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < items.size(); i += 2) {
            fields.put(item(i, String.class), items.get(i + 1));
        }
        return fields;
    }

    <T> T field(String name, Class<T> type) {
        for (int i = 0; i < items.size(); i += 2) {
            if (name.equals(items.get(i))) {
                return item(i + 1, type);
            }
        }
        throw new IllegalArgumentException("there is no " + name);
    }
}
