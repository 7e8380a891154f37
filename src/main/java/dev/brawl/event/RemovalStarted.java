package dev.brawl.event;

import dev.brawl.model.Trigger;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** {@code self} is about to leave the world, with its state still whole. Nothing stops that. OpenBOR's onkill. */
@Getter
@RequiredArgsConstructor
public final class RemovalStarted extends HookEvent {
    /** The route that led here. */
    private final Trigger trigger;

    /** The trigger with which its summon is to be dismissed, if it is. */
    @Getter(onMethod_ = @ForNativeRules)
    private @Nullable Trigger summonDismissal;

    /** The trigger with which all its children are to be dismissed, if they are. */
    @Getter(onMethod_ = @ForNativeRules)
    private @Nullable Trigger childDismissal;

    /** Once {@code self} is gone, {@code ChildDismissed} is raised for its summon. */
    @ForNativeRules
    public void dismissSummon(Trigger with) {
        summonDismissal = with;
    }

    /** The same for each of its children, in slot order. */
    @ForNativeRules
    public void dismissChildren(Trigger with) {
        childDismissal = with;
    }
}
