package dev.brawl.scenario.trace;

import java.util.List;

/** What a failed expectation was about, in the terms of a trace. */
public sealed interface Clue {
    /** For what did not happen, and so left no trace. */
    Clue NONE = new OfEvent(List.of());

    /**
     * A property or a variable.
     *
     * @param holder an entity's id, or {@code world}
     * @param heldAt the index of the last step that found it as expected, or -1
     */
    record OfValue(String holder, String property, int heldAt) implements Clue {}

    /** An event, with those of its keys that differ. */
    record OfEvent(List<String> keys) implements Clue {}

    /** The cue with so many before it since the last expectation. */
    record OfCue(int place) implements Clue {}

    /** A firing of the rule with this name. */
    record OfFiring(String rule) implements Clue {}
}
