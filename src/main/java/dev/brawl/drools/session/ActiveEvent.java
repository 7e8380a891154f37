package dev.brawl.drools.session;

import dev.brawl.drools.bridge.EventHandle;
import dev.brawl.world.Event;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.Match;

/** The state of the event under way at one depth. These objects are reused, so that an event allocates little. */
@RequiredArgsConstructor
final class ActiveEvent {
    final EventHandle handle;
    private final RankedRule[] byRank;

    @Nullable Event event;

    /** The rank of the rule whose consequence is running, or -1. A number is cheaper to store than a reference. */
    int firingRank = -1;

    /** Rules below this rank have had their turn. */
    int nextRank;

    /** Aspects that have changed since the event was last matched, beyond those in the world's mask. */
    int unseenChanges;

    /** Changes that this event has cleared from the world's mask, and must put back. */
    int clearedChanges;

    /** The last native rule whose replacement has run to its end. */
    @Nullable RankedRule replacementFinished;

    /** The last native rule whose replacement has thrown. */
    @Nullable RankedRule replacementFailed;

    /** The index of the first match that has yet to fire. The rest follow by rank, up to {@link #end}. */
    int first;

    int end;

    private int[] ranks = {};

    /** Null where the match is the event alone, which is most often. Storing a reference costs more than a rank. */
    private @Nullable PendingMatch[] matches = {};

    private final BitSet closedGroups = new BitSet();

    void open(Event opened) {
        event = opened;
        nextRank = 0;
        unseenChanges = 0;
        closedGroups.clear();
        replacementFinished = null;
        replacementFailed = null;
    }

    void close() {
        handle.delete();
        clearMatches();
        event = null;
    }

    Event event() {
        return Objects.requireNonNull(event);
    }

    PendingMatch match(int index) {
        PendingMatch match = matches[index];
        return match != null ? match : byRank[ranks[index]].caught;
    }

    RankedRule rule(int index) {
        return byRank[ranks[index]];
    }

    /** Adds a match, or a condition's failure, behind those of the same rank. */
    void add(RankedRule rule, @Nullable Match match, Safeguards.@Nullable Thrown thrown) {
        if (rule.rank < nextRank) {
            return;
        }
        if (end == matches.length) {
            matches = Arrays.copyOf(matches, Math.max(8, end * 2));
            ranks = Arrays.copyOf(ranks, matches.length);
        }
        int at = end++;
        for (; at > 0 && ranks[at - 1] > rule.rank; at--) {
            ranks[at] = ranks[at - 1];
            matches[at] = matches[at - 1];
        }
        ranks[at] = rule.rank;
        matches[at] = match == null && thrown == null ? null : new PendingMatch(rule, match, thrown);
    }

    void clearMatches() {
        Arrays.fill(matches, 0, end, null);
        first = 0;
        end = 0;
    }

    void closeGroup(int group) {
        if (group != RankedRule.NO_GROUP) {
            closedGroups.set(group);
        }
    }

    boolean isClosed(int group) {
        return group != RankedRule.NO_GROUP && closedGroups.get(group);
    }
}
