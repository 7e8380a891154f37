package dev.brawl.engine.save;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.brawl.model.AttackType;
import dev.brawl.support.TextFiles;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import lombok.SneakyThrows;
import org.apache.commons.lang3.Validate;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;

/**
 * A line of {@code value-types.txt}, which has the stored names of the library's constant and immutable types. Loading
 * makes no other class of the library, whatever a save holds.
 *
 * @param parts the field that each stored name stands for, in the constructor's order; none for constants
 */
record ValueType(
        String tag,
        Class<?> type,
        Map<String, Field> parts,
        @Nullable Constructor<?> constructor) {
    private static final List<ValueType> ALL = readTable();
    static final Map<String, ValueType> BY_TAG = ALL.stream().collect(toMap(ValueType::tag, each -> each));
    static final Map<Class<?>, ValueType> BY_CLASS = ALL.stream().collect(toMap(ValueType::type, each -> each));

    /** A constant's name, or else each part's name and value in turn. */
    @SneakyThrows
    Object[] itemsOf(Object value) {
        List<@Nullable Object> items = new ArrayList<>();
        for (Map.Entry<String, Field> part : parts.entrySet()) {
            Collections.addAll(items, part.getKey(), inOrder(part.getValue().get(value)));
        }
        return parts.isEmpty() ? new Object[] {value.toString()} : items.toArray();
    }

    /** The hash order of the library's own sets and maps changes from run to run, and the bytes must not. */
    private static @Nullable Object inOrder(@Nullable Object part) {
        Map<Object, Object> sorted = new TreeMap<>(comparing(String::valueOf));
        if (part instanceof Set<?> set) {
            set.forEach(element -> sorted.put(element, element));
            return sorted.keySet();
        } else if (part instanceof Map<?, ?> map && map.keySet().stream().allMatch(AttackType.class::isInstance)) {
            sorted.putAll(map);
            return sorted;
        }
        return part;
    }

    /** A part that the source lacks is zero, false, null or an empty list, so that a later release can add some. */
    Object create(Map<?, ?> source) {
        Refusal.requireKnown("field", source.keySet(), parts.keySet());
        Object[] arguments = parts.entrySet().stream()
                .map(part -> source.containsKey(part.getKey())
                        ? source.get(part.getKey())
                        : missing(part.getValue().getType()))
                .toArray();
        try {
            return requireNonNull(constructor).newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("these parts make no " + tag, e);
        }
    }

    private static @Nullable Object missing(Class<?> type) {
        return type == List.class ? List.of() : Array.get(Array.newInstance(type, 1), 0);
    }

    private static List<ValueType> readTable() {
        String text = TextFiles.resource(ValueType.class, "value-types.txt").replaceAll("#.*", "");
        return Stream.of(text.strip().split("\\s*\n(?=\\S)"))
                .map(entry -> parse(entry.split("\\s+")))
                .toList();
    }

    @SneakyThrows
    private static ValueType parse(String[] words) {
        // A game that shades the library may have moved its packages.
        Class<?> type = Class.forName(ValueType.class.getPackageName().replace("engine.save", words[1]));
        if (words.length == 2) {
            return new ValueType(words[0], type, Map.of(), null);
        }
        Constructor<?> constructor =
                Collections.max(List.of(type.getDeclaredConstructors()), comparing(Constructor::getParameterCount));
        Validate.validState(constructor.getParameterCount() == words.length - 2, "name each part of %s", words[0]);
        constructor.setAccessible(true);
        Map<String, Field> parts = new LinkedHashMap<>();
        for (Parameter parameter : constructor.getParameters()) {
            parts.put(words[2 + parts.size()], FieldUtils.getDeclaredField(type, parameter.getName(), true));
        }
        return new ValueType(words[0], type, parts, constructor);
    }
}
