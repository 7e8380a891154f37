package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import dev.brawl.event.Mark;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** A command is about to start an animation of {@code self}. */
@Getter
@RequiredArgsConstructor
public final class MoveBegun extends DecisionEvent {
    /** Its lower-case name. */
    private final String animation;

    /** For the engine: the mask of the marks that the move brings. */
    private long marks;

    /** Gives it this mark for as long as the move lasts. */
    public void countAs(Mark mark) {
        marks |= mark.bit();
    }
}
