package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import dev.brawl.event.Mark;
import dev.brawl.model.Barrier;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} is falling, and has been stopped by a wall, the side of a platform, or an obstacle. */
@Getter
@RequiredArgsConstructor
public final class FallObstructed extends DecisionEvent {
    /** What has stopped it. */
    private final Barrier barrier;

    /** The type of the wall; 0 for anything else, and for a wall that a host reports. */
    private final int wallType;

    /** Counts this as the one crash of its flight, and plays this animation if it has it. It goes on falling. */
    public void crash(String animation) {
        getBody().mark(Mark.CRASHED);
        getBody().play(animation);
    }
}
