package dev.brawl.scenario.trace;

import dev.brawl.scenario.format.Step;
import dev.brawl.scenario.format.Values;
import dev.brawl.world.Cue;
import dev.brawl.world.DamageSum;
import dev.brawl.world.Entity;
import dev.brawl.world.FactChange;
import dev.brawl.world.RuleInfo;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line of a trace. A trace is a tree, listed depth first: an entry belongs to the nearest earlier one of less depth.
 *
 * @param depth 0 for a step; what a step, an event or a rule causes is one deeper
 * @param what what happened, which can print itself
 */
public record TraceEntry(int depth, int tick, What what) {

    public sealed interface What {
        /** The id of the entity that it is about, if it is about one. */
        default @Nullable String subject() {
            return null;
        }
    }

    public record Stepped(Step step) implements What {
        @Override
        public String toString() {
            return step.toString();
        }
    }

    public record Raised(EventRecord event) implements What {
        @Override
        public @Nullable String subject() {
            return event.values().get("self") instanceof Entity self ? self.getId() : null;
        }

        @Override
        public String toString() {
            Map<String, @Nullable Object> values = event.summary();
            values.remove("tick");
            Object self = values.remove("self");
            String subject = event.name() + " " + (self == null ? "world" : Values.show(self));
            return values.isEmpty() ? subject : subject + " " + Values.show(values);
        }
    }

    /** A rule's consequence began. The entity is that of the rule's event, if it has one. */
    public record Fired(RuleInfo rule, @Nullable String entity) implements What {
        @Override
        public @Nullable String subject() {
            return entity;
        }

        @Override
        public String toString() {
            return "rule \"" + rule.name() + "\"";
        }
    }

    /**
     * A property or variable of an entity, or of {@code world}, changed. Motion and timers have no value for before.
     *
     * @param axes for a new position, a bit for each of x, y and z along which it has moved
     */
    public record Changed(
            String entity, String property, @Nullable String before, String after, int axes) implements What {
        public Changed(String entity, String property, @Nullable String before, String after) {
            this(entity, property, before, after, 0);
        }

        public boolean moves(int axis) {
            return (axes >> axis & 1) != 0;
        }

        @Override
        public String subject() {
            return entity;
        }

        @Override
        public String toString() {
            return entity + "." + property + (before == null ? " = " : ": " + before + " -> ") + after;
        }
    }

    /** The fact is as it was shown at that moment. */
    public record FactChanged(FactChange change, String fact) implements What {
        @Override
        public String toString() {
            return Values.show(change) + " " + fact;
        }
    }

    public record Calculated(String target, DamageSum sum) implements What {
        @Override
        public String subject() {
            return target;
        }

        @Override
        public String toString() {
            return "damage to " + target + ": force " + sum.force()
                    + stage("offense", sum.force(), sum.offenseFactor(), sum.afterOffense())
                    + "," + stage("defense", sum.afterOffense(), sum.defenseFactor(), sum.damage());
        }

        private static String stage(String name, int from, float factor, int to) {
            String adjusted = (int) (from * factor) == to ? "" : " (adjusted)";
            return " x " + name + " " + Values.show(factor) + " = " + to + adjusted;
        }
    }

    public record Cued(Cue cue) implements What {
        @Override
        public @Nullable String subject() {
            Entity self = cue.self();
            return self == null ? null : self.getId();
        }

        @Override
        public String toString() {
            return "cue " + Values.show(cue.name())
                    + (cue.self() == null ? "" : " on " + Values.show(cue.self()))
                    + (cue.values().isEmpty() ? "" : " " + Values.show(cue.values()));
        }
    }
}
