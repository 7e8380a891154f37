package dev.brawl.event;

import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** A frame's time has begun. Its commands follow, and then its moves, jumps, spawns and throws. */
@Getter
@RequiredArgsConstructor
public final class FrameStarted extends OnDemandEvent {
    /** The animation's lower-case name. */
    private final String animation;

    /** The frame, from 0. */
    private final int frame;
}
