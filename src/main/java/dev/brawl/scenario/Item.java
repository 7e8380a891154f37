package dev.brawl.scenario;

import java.util.List;

/**
 * One entry of an expected list.
 *
 * @param <T> what it is compared with: an event, a cue or a firing
 */
interface Item<T> {
    Node node();

    boolean matches(T actual);

    /** Whether this is the entry for that one, even if some of its values differ. */
    default boolean resembles(T actual) {
        return matches(actual);
    }

    /** The actual one, written to be read beside this entry. */
    String beside(T actual);

    /** The keys in which it differs from one that it resembles. */
    default List<String> differences(T actual) {
        return List.of();
    }

    /** Makes this entry match one that it resembles. */
    default void correct(Editor editor, T actual) {}
}
