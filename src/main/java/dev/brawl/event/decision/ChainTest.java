package dev.brawl.event.decision;

import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** Does {@code self} go on with its attack chain? If not, it starts again from the first attack. */
@Getter
@RequiredArgsConstructor
public final class ChainTest extends VetoEvent {
    /** How many attacks of the chain it has made; at least one, and not yet all. */
    private final int attacksMade;

    /** The time since it, or anything that it owns, last landed an unblocked hit. */
    private final int ticksSinceHit;
}
