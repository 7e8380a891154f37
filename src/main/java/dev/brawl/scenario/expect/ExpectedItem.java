package dev.brawl.scenario.expect;

import dev.brawl.scenario.format.YamlEditor;
import dev.brawl.scenario.format.YamlNode;
import java.util.List;

/**
 * One entry of an expected list.
 *
 * @param <T> what it is compared with: an event, a cue or a firing
 */
public interface ExpectedItem<T> {
    YamlNode node();

    boolean matches(T actual);

    /** Whether this is the entry for that one, even if some of its values differ. */
    default boolean resembles(T actual) {
        return matches(actual);
    }

    /** Writes the actual one with the same keys as this entry, for comparison. */
    String showLikeThis(T actual);

    /** The keys in which it differs from one that it resembles. */
    default List<String> differences(T actual) {
        return List.of();
    }

    /** Makes this entry match one that it resembles. */
    default void correct(YamlEditor editor, T actual) {}
}
