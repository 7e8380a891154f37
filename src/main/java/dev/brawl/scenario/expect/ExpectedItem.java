package dev.brawl.scenario.expect;

import dev.brawl.scenario.format.YamlEditor;
import dev.brawl.scenario.format.YamlNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of an expected list. It is compared with a {@code T}: an event, a cue or a firing. */
interface ExpectedItem<T> {
    YamlNode node();

    /** Whether this is the entry for that one, even if some of its values differ. */
    boolean resembles(T actual);

    /** Writes the actual one with the same keys as this entry, for comparison. */
    String showLikeThis(T actual);

    /** The entity's id or the rule's name that all which resemble this entry have; null if they may differ in it. */
    default @Nullable String subject() {
        return null;
    }

    default String subjectOf(T actual) {
        return "";
    }

    default List<ExpectedValue> values() {
        return List.of();
    }

    /** The value of that name in an actual one. */
    default @Nullable Object valueOf(T actual, String name) {
        return null;
    }

    default boolean matches(T actual) {
        return resembles(actual) && differences(actual).isEmpty();
    }

    /** The written values that an actual one does not have. */
    default List<ExpectedValue> differences(T actual) {
        return values().stream()
                .filter(value -> !value.test().test(valueOf(actual, value.name())))
                .toList();
    }

    /** Makes this entry match one that it resembles. */
    default void correct(YamlEditor editor, T actual) {
        differences(actual).forEach(value -> value.correct(editor, valueOf(actual, value.name())));
    }
}
