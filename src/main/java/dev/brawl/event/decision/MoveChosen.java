package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Animation;
import dev.brawl.model.MoveKind;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} has chosen a legal move, which is now to be paid for and started. */
@Getter
@RequiredArgsConstructor
public final class MoveChosen extends DecisionEvent {
    /** The move. */
    private final Animation move;

    /** The situation that it is made from. */
    private final MoveKind kind;

    /** Whether it was in a jump when it chose. */
    private final boolean inJump;
}
