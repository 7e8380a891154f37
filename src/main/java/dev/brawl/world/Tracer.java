package dev.brawl.world;

import org.jspecify.annotations.Nullable;

/** Watches a world work. Calls nest as the work does. A tracer may read state, and must change nothing. */
public interface Tracer {
    /** Whether to raise such events for this tracer, of those that are raised only on demand. */
    default boolean wants(Class<? extends Event> type) {
        return false;
    }

    /** It has been given to this world, or the world has been restored. The entities that exist now came with no event. */
    default void attached(World world) {}

    /** An event begins, before any rule has seen it. */
    default void eventStarted(Event event) {}

    /** All of its rules have run. */
    default void eventFinished(Event event) {}

    /** A rule's consequence begins. The event is null for an ordinary rule. */
    default void ruleStarted(RuleInfo rule, @Nullable Event event) {}

    /** It has ended, or has been abandoned. */
    default void ruleFinished(RuleInfo rule) {}

    /** This part of an entity, or with null of the world, has just changed. Motion on the stage is not reported. */
    default void changed(@Nullable Entity entity, Aspect aspect) {}

    /** Follows {@link #changed} for a variable of this entity or of its player, or with null of the world. */
    default void variableChanged(@Nullable Entity entity, String name) {}

    /** A command has set a timer of this entity, or with null of the world. */
    default void timerSet(@Nullable Entity owner, String name, int dueTick) {}

    /** A command has dropped a pending timer. */
    default void timerCancelled(@Nullable Entity owner, String name) {}

    /** A fact has been inserted, modified or deleted. */
    default void factChanged(FactChange change, Object fact) {}

    /** Damage to this entity has been worked out. */
    default void damageCalculated(Entity target, DamageSum sum) {}

    /** A cue has been given. */
    default void cued(Cue cue) {}
}
