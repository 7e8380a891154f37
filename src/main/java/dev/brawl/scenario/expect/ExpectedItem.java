package dev.brawl.scenario.expect;

import dev.brawl.scenario.format.YamlEditor;
import dev.brawl.scenario.format.YamlNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One entry of an expected list.
 *
 * @param <T> what it is compared with: an event, a cue or a firing
 */
interface ExpectedItem<T> {
    YamlNode node();

    /** Whether this is the entry for that one, even if some of its values differ. */
    boolean resembles(T actual);

    /** Writes the actual one with the same keys as this entry, for comparison. */
    String showLikeThis(T actual);

    /** The values that are written in it. */
    default List<ExpectedValue> values() {
        return List.of();
    }

    /** The values of an actual one, under the same names. */
    default Map<String, ? extends @Nullable Object> valuesOf(T actual) {
        return Map.of();
    }

    default boolean matches(T actual) {
        return resembles(actual) && differences(actual).isEmpty();
    }

    /** The written values that an actual one does not have. */
    default List<ExpectedValue> differences(T actual) {
        Map<String, ? extends @Nullable Object> actualValues = valuesOf(actual);
        List<ExpectedValue> wrong = new ArrayList<>(values());
        wrong.removeIf(value -> value.test().test(actualValues.get(value.name())));
        return wrong;
    }

    /** Makes this entry match one that it resembles. */
    default void correct(YamlEditor editor, T actual) {
        differences(actual)
                .forEach(value -> value.correct(editor, valuesOf(actual).get(value.name())));
    }
}
