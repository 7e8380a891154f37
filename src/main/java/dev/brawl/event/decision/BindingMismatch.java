package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import dev.brawl.world.Binding;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} lacks the animation or the frame that its binding asks for. */
@Getter
@RequiredArgsConstructor
public final class BindingMismatch extends DecisionEvent {
    /** The binding that it cannot follow. */
    private final Binding binding;

    /** Whether it is only the frame that it lacks. */
    private final boolean frameMissing;
}
