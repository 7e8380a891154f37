package dev.brawl.event.decision;

import dev.brawl.model.Animation;
import dev.brawl.model.MoveKind;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** May {@code self} start this move now? */
@Getter
@RequiredArgsConstructor
public final class MoveTest extends VetoEvent {
    /** The move. */
    private final Animation move;

    /** The situation that it is made from. */
    private final MoveKind kind;

    /** Whether a {@code cancel} line of the current animation leads to it, on this frame and after the hits so far. */
    private final boolean cancelling;

    /** How many moves it has made in its present hold on another. */
    private final int holdMoves;

    /** Why not, once a rule has rejected it. */
    private String reason = "a rule forbids it";

    /** Answers no, with a reason for the game or the designer. */
    public void reject(String why) {
        reason = why;
        reject();
    }
}
