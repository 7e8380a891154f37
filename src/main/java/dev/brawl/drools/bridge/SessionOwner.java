package dev.brawl.drools.bridge;

import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.Match;

/** What a {@link DroolsSession} asks of the code that runs it. Rules are known by their ranks. */
public interface SessionOwner {
    /** Throws if this object must not become a fact. */
    void checkInsert(Object fact);

    /** Offers a match of a rule whose only pattern is the event. Returning false sends it through the agenda. */
    boolean catchMatch(int rank);

    /** Takes a match of an event rule that went through the agenda. */
    void addMatch(int rank, Match match);

    /** Drools wants an ordinary rule fired. */
    void fireOrdinary(int rank, Match match, Firing firing);

    /** An ordinary rule has called a setter of this object, which is no update. */
    void setterCalled(Object object);

    /** If an event rule is firing, ends the pack rules' turns on its event and returns true. */
    boolean haltEvent();

    /** Whether the object is an event, which is matched afresh each time. */
    boolean isEvent(Object object);

    /** An entity's place in the order of entities; below 0 for any other value. */
    long placeOf(@Nullable Object value);

    /** The time of the fight. */
    long millis();
}
