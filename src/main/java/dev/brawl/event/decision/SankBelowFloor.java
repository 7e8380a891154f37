package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import lombok.Getter;
import org.jspecify.annotations.Nullable;

/** {@code self} is below height 0 as its turn begins. Has it gone too deep? */
@Getter
public final class SankBelowFloor extends DecisionEvent {
    /** The answer, for which {@link BoundaryCrossed} follows; null if it has not. */
    private BoundaryCrossed.@Nullable Limit limit;

    /** Answers that it is past this limit. */
    public void cross(BoundaryCrossed.Limit crossed) {
        limit = crossed;
    }
}
