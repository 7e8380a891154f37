package dev.brawl.event.decision;

import dev.brawl.event.Body;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** Could {@code grabber} take hold of {@code self}?  */
@Getter
@RequiredArgsConstructor
public final class GrabTest extends VetoEvent {
    /** The one who would grab. */
    private final Body grabber;
}
