package dev.brawl.drools.session;

import dev.brawl.drools.bridge.EventTimes;
import dev.brawl.engine.dispatch.SavedFacts;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.EventHandle;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;

/** What saving and restoring facts have in common. */
final class FactCopying {
    private FactCopying() {}

    /** The rule's name, after its package. */
    static String ruleOf(Match match) {
        return match.getRule().getPackageName() + "." + match.getRule().getName();
    }

    /** The indexes of the match's objects. An object that is no fact, such as a sum, is left out. */
    static List<Integer> indexesIn(Match match, IdentityHashMap<Object, Integer> indexes) {
        return match.getObjects().stream()
                .filter(indexes::containsKey)
                .map(indexes::get)
                .toList();
    }

    /** The times of a declared event; null for any other fact. */
    static SavedFacts.@Nullable Span spanOf(@Nullable FactHandle handle) {
        return handle instanceof EventHandle event
                ? new SavedFacts.Span(event.getStartTimestamp(), event.getDuration())
                : null;
    }

    /** Gives a fact the times that it had, if it was a declared event and still is one. */
    static void stamp(@Nullable FactHandle handle, SavedFacts.@Nullable Span span) {
        if (handle != null && handle.isEvent() && span != null) {
            EventTimes.stamp(handle, span.start(), span.duration());
        }
    }

    /** A collection or map is copied, with each element that is not null converted. Any other value is returned. */
    static Object copy(Object value, Function<Object, @Nullable Object> convert) {
        Function<@Nullable Object, @Nullable Object> each = element -> element == null ? null : convert.apply(element);
        if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, element) -> copy.put(each.apply(key), each.apply(element)));
            return copy;
        } else if (!(value instanceof Collection)) {
            return value;
        }
        Collection<@Nullable Object> copy = value instanceof Set ? new LinkedHashSet<>() : new ArrayList<>();
        ((Collection<?>) value).forEach(element -> copy.add(each.apply(element)));
        return copy;
    }

    /** The fields of a declared type, with those that it inherits from other declared types. */
    static List<Field> fieldsOf(Class<?> declared) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = declared;
                type != null && type.getClassLoader() == declared.getClassLoader();
                type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
        }
        return fields;
    }
}
