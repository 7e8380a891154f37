package dev.brawl.drools.bridge;

import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.Match;

/** What a {@link DroolsSession} asks of the code that runs it. Rules are known by their ranks. */
public interface SessionOwner {
    /** Throws if this object must not become a fact. */
    void checkInsert(Object fact);

    /** Whether a rule or a listener has run since this was last asked, so that an event may now match otherwise. */
    boolean hasFiredSinceAsked();

    /** Puts the events under way among the session's objects, since someone is about to look there. */
    void showEvents();

    /** Drools wants an ordinary rule fired. */
    void fireOrdinary(int rank, Match match, Firing firing);

    /** A rule has called the setter of this property. Only in an event rule is that an update. */
    void setterCalled(Object object, String property);

    /** If an event rule is firing, ends the pack rules' turns on its event and returns true. */
    boolean haltEvent();

    /** Whether the object is an event, which is matched afresh each time. */
    boolean isEvent(Object object);

    /** An entity's place in the order of entities; below 0 for any other value. */
    long placeOf(@Nullable Object value);

    /** A number that changes whenever a random number is drawn. */
    long diceState();

    /** The time of the fight. */
    long millis();
}
