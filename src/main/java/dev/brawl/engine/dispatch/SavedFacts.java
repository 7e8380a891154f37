package dev.brawl.engine.dispatch;

import java.util.List;
import java.util.function.LongUnaryOperator;
import lombok.With;
import org.jspecify.annotations.Nullable;

/**
 * What a session holds between two calls. The facts are the objects themselves: copying their content is the
 * snapshot's work. A fact's id gives its age, and matches name their facts by it.
 *
 * @param facts the world's, oldest first: those of declared types, and all that rules have inserted
 * @param hostFacts the ids of the game's own facts, oldest first; null if a saved game does not say
 * @param matches those of ordinary rules that have yet to fire, in order, and those that have derived a fact
 * @param rules the names of the ordinary rules, whose other matches have fired; null if a saved game does not say
 * @param focus the agenda groups that have been given the focus, the latest last
 * @param halted whether a rule has called {@code halt}, so that the pending matches wait for the next command
 * @param origin the dispatcher's own note on the game's facts; null if this comes from a saved game
 */
@With
public record SavedFacts(
        List<Fact> facts,
        @Nullable List<Long> hostFacts,
        List<Match> matches,
        @Nullable List<String> rules,
        List<String> focus,
        boolean halted,
        @Nullable Object origin) {
    /**
     * One fact.
     *
     * @param entryPoint where it was inserted; empty if {@code insertLogical} derived it
     * @param span its times, if it is a declared event
     */
    @With
    public record Fact(
            long id,
            @Nullable Object object,
            String entryPoint,
            @Nullable Span span) {}

    /** When a declared event began and how long it lasts, in milliseconds of the fight. */
    public record Span(long start, long duration) {}

    /**
     * A match that is still of consequence.
     *
     * @param rule the rule's name, after its package
     * @param variant what tells it from other matches of these facts; null if a saved game does not say
     * @param derived the fact that it has derived; null for a match that has yet to fire
     */
    public record Match(
            String rule,
            List<Long> facts,
            @Nullable String variant,
            @Nullable Long derived) {
        /** The same match, with other numbers for its facts. */
        public Match renumbered(LongUnaryOperator ids) {
            List<Long> others = facts.stream().map(ids::applyAsLong).toList();
            return new Match(rule, others, variant, derived == null ? null : ids.applyAsLong(derived));
        }
    }
}
