package dev.brawl.engine.dispatch;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The facts that packs have declared, as plain data that shares nothing changeable with the session. A value is a
 * {@link Reference}, a {@link Constant}, a copy of a list, set or map of values, or else what the field held: usually a
 * number, text, boolean, constant, entity or null. Saved games hold these records, so their components' names must
 * not change.
 *
 * @param facts the facts in the order of their insertion, then the declared objects that they hold
 * @param matches the matches of ordinary rules that are still of consequence
 * @param halted whether a rule has called {@code halt}, so that the pending matches wait for the next command
 */
public record SavedFacts(List<Fact> facts, List<Match> matches, boolean halted) {
    /** Those of a session in which nothing has happened. */
    public static final SavedFacts NONE = new SavedFacts(List.of(), List.of(), false);

    /**
     * One object of a declared type.
     *
     * @param type the name of its class, which holds the name of its pack
     * @param entryPoint where it was inserted; empty if it was derived by {@code insertLogical}, or is only held
     * @param fields its values by field name
     * @param span its times, if it is a declared event in the session
     */
    public record Fact(
            String type,
            String entryPoint,
            Map<String, @Nullable Object> fields,
            @Nullable Span span) {}

    /** When a declared event began and how long it lasts, in milliseconds of the fight. */
    public record Span(long start, long duration) {}

    /** The object at this index of {@link #facts}. */
    public record Reference(int index) {}

    /** A constant of a declared enum. */
    public record Constant(String type, String name) {}

    /**
     * A match that has yet to fire, or that has derived facts.
     *
     * @param rule the rule's name, after its package
     * @param facts what it matched: indexes of {@link SavedFacts#facts}, or from -1 down for the host's facts
     * @param pending whether it has yet to fire
     * @param derived the values that it gave to {@code insertLogical}
     */
    public record Match(String rule, List<Integer> facts, boolean pending, List<Object> derived) {}
}
