package dev.brawl.drools.session;

import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.Match;

/**
 * A match, or a condition's failure, that waits for its rule's turn.
 *
 * @param match what the rule matched; null if that is just the event, or if its condition threw
 * @param thrown what its condition threw
 */
record PendingMatch(RankedRule rule, @Nullable Match match, Safeguards.@Nullable Thrown thrown) {}
