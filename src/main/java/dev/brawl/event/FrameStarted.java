package dev.brawl.event;

import dev.brawl.world.Aspect;
import dev.brawl.world.Reads;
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

    /** The model that declares the animation: the entity's own, or that of its weapon. */
    @Reads(Aspect.WEAPON)
    public String getAnimationModel() {
        return declarerOf(animation);
    }
}
