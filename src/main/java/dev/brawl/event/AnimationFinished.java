package dev.brawl.event;

import lombok.Getter;

/** The last frame of an animation that does not loop has run out. */
@Getter
public final class AnimationFinished extends EntityEvent {
    /** Its lower-case name. */
    private final String animation;

    /** Raised by the engine only. */
    public AnimationFinished(Body self) {
        this.animation = self.getAnimation();
    }
}
