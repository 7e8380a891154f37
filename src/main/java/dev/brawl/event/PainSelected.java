package dev.brawl.event;

import dev.brawl.model.AttackType;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** A pain or grabbed animation has started. OpenBOR's onpain. */
@Getter
@RequiredArgsConstructor
public final class PainSelected extends HookEvent {
    /** The type that was asked for, whatever animation plays; {@code GRABBED} for a grab. */
    private final AttackType attackType;

    /** Whether the animation was to restart if it was playing already. */
    private final boolean reset;
}
