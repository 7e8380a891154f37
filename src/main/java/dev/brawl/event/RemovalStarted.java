package dev.brawl.event;

import dev.brawl.model.Trigger;
import lombok.Getter;
import org.jspecify.annotations.Nullable;

/** {@code self} is about to leave the world, with its state still whole. Nothing stops that. OpenBOR's onkill. */
@Getter
public final class RemovalStarted extends HookEvent {
    /** The route that led here. */
    private final Trigger trigger;

    /** For the engine: the trigger with which its summon is to be dismissed, if it is. */
    private @Nullable Trigger summonDismissal;

    /** For the engine: the trigger with which all its children are to be dismissed, if they are. */
    private @Nullable Trigger childDismissal;

    /** Raised by the engine only. */
    public RemovalStarted(Body self, Trigger trigger) {
        super(self);
        this.trigger = trigger;
    }

    /** For native rules: once {@code self} is gone, {@code ChildDismissed} is raised for its summon. */
    public void dismissSummon(Trigger with) {
        summonDismissal = with;
    }

    /** For native rules: the same for each of its children, in slot order. */
    public void dismissChildren(Trigger with) {
        childDismissal = with;
    }
}
