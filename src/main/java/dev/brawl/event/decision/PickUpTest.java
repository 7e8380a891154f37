package dev.brawl.event.decision;

import dev.brawl.event.Body;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** Can {@code collector} pick up the item {@code self}? */
@Getter
@RequiredArgsConstructor
public final class PickUpTest extends VetoEvent {
    /** The one who would pick it up. */
    private final Body collector;
}
