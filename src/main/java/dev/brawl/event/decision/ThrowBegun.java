package dev.brawl.event.decision;

import dev.brawl.event.Body;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** {@code self} sets about throwing the entity that it holds. */
@Getter
@RequiredArgsConstructor
public final class ThrowBegun extends VetoEvent {
    /** The one that it holds. */
    private final Body held;
}
