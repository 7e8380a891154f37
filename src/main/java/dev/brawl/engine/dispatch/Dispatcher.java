package dev.brawl.engine.dispatch;

import dev.brawl.event.DecisionEvent;
import dev.brawl.event.OnDemandEvent;
import dev.brawl.world.Event;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;

/** Runs one world's rules. */
public interface Dispatcher {
    /** Runs the event's pack rules, the host's listeners and its native rules. Rules may call it again. */
    void dispatch(Event event);

    /** Whether a rule of a pack could match such an event. */
    boolean isWanted(Class<? extends DecisionEvent> type);

    /** Whether a rule could match such an event of an entity of this model, or with null of any. */
    boolean isWanted(Class<? extends OnDemandEvent> type, @Nullable String model);

    /** The outermost call is about to return: fires the ordinary rules if it may, and ends any runaway. */
    void finishCall(boolean fireRules);

    /** Keeps the age of each declared event, while the clock is set back by so many ticks. */
    void rewind(int ticks);

    /** The session that the events go into. */
    KieSession session();

    /** The types that its packs declare. */
    DeclaredTypes declaredTypes();

    /** Whether the end of a command would have ordinary rules to look at. */
    boolean hasRulesDue();

    /** Whether it is sure that time alone gives the ordinary rules nothing to do, up to this tick. */
    default boolean isIdleUntil(int tick) {
        return false;
    }

    /** The session's facts and agenda. No event may be under way. */
    default SavedFacts saveFacts() {
        return saveFacts(fact -> false);
    }

    /** The same, where those of the game's facts that pass this test count as the world's. */
    SavedFacts saveFacts(Predicate<Object> adopted);

    /**
     * Puts those back, and fires nothing. The host's facts, globals and listeners stay. No event may be under way.
     *
     * @param changed whether the content of the fact at this index has been put back, so that it must be matched again
     * @return whether a rule that is new to these facts has a match
     */
    boolean restoreFacts(SavedFacts facts, IntPredicate changed);

    /** Frees the session. */
    void close();
}
