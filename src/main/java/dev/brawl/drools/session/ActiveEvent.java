package dev.brawl.drools.session;

import dev.brawl.drools.bridge.EventHandle;
import dev.brawl.world.Event;
import lombok.RequiredArgsConstructor;

/** The state of the event under way at one depth. These objects are reused, so that an event allocates nothing. */
@RequiredArgsConstructor
final class ActiveEvent {
    static final int NO_RULE = -1;

    final EventHandle handle;

    /** The rank of the rule whose consequence is running. Ranks are cheaper to store than references. */
    int firing = NO_RULE;

    /** Rules below this rank have had their turn. */
    int nextRank;

    /** The last native rule whose replacement has run to its end. */
    private int replacementFinished;

    /** The last native rule whose replacement has thrown. */
    private int replacementFailed;

    /** For each activation group, the number of the last event on which it was closed. */
    private final long[] closedOn;

    private long number;

    void open(Event event, EventRules rules) {
        number++;
        nextRank = 0;
        replacementFinished = NO_RULE;
        replacementFailed = NO_RULE;
        handle.open(event, rules.onlookers());
    }

    Event event() {
        return (Event) handle.event();
    }

    /** Whether a rule may take its turn now. */
    boolean admits(RankedRule rule, boolean packsOff) {
        if (rule.rank < nextRank || isClosed(rule.group)) {
            return false;
        } else if (rule.replaced) {
            return replacementFailed == rule.rank || (packsOff && replacementFinished != rule.rank);
        }
        return rule.isNative || !packsOff;
    }

    /** A rule has had its turn. */
    void pass(RankedRule rule) {
        nextRank = Math.max(nextRank, rule.rank + 1);
    }

    /** A rule that matched, or whose condition threw, has had its turn. */
    void endTurn(RankedRule rule, boolean finished) {
        pass(rule);
        if (rule.replaces != null && !finished) {
            // The group stays open for the native rule.
            replacementFailed = rule.replaces.rank;
            return;
        } else if (rule.replaces != null) {
            replacementFinished = rule.replaces.rank;
        }
        if (rule.group != RankedRule.NO_GROUP) {
            closedOn[rule.group] = number;
        }
    }

    private boolean isClosed(int group) {
        return group != RankedRule.NO_GROUP && closedOn[group] == number;
    }
}
