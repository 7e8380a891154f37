package dev.brawl.drools.why;

import dev.brawl.drools.bridge.PartialMatch;
import java.util.List;
import java.util.stream.Stream;

/**
 * A match that is being put together outside the network.
 *
 * @param doubts the conditions on the way that could not be decided
 */
record Candidate(PartialMatch match, List<MissReason> doubts) {
    Candidate doubting(int line, String cause) {
        return new Candidate(
                match,
                Stream.concat(doubts.stream(), Stream.of(new MissReason(line, cause, "")))
                        .toList());
    }
}
