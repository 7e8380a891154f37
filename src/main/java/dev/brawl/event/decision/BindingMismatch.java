package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.world.Binding;
import lombok.Getter;

/** {@code self} lacks the animation or the frame that its binding asks for. */
@Getter
public final class BindingMismatch extends DecisionEvent {
    /** That binding. */
    private final Binding binding;

    /** Whether it is only the frame that it lacks. */
    private final boolean frameMissing;

    /** Raised by the engine only. */
    public BindingMismatch(Body self, Binding binding, boolean frameMissing) {
        super(self);
        this.binding = binding;
        this.frameMissing = frameMissing;
    }
}
