package dev.brawl.event;

import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** An animation has started, or started again. The events of its first frame follow. A loop does not repeat this. */
@Getter
@RequiredArgsConstructor
public final class AnimationStarted extends OnDemandEvent {
    /** Its lower-case name. */
    private final String animation;

    /** The one that it replaces; empty if there was none. */
    private final String previous;
}
