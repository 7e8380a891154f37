package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.model.Targets;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** May {@code attacker} hit {@code self}, or does it count it as hostile?  */
@Getter
@RequiredArgsConstructor
public sealed class FactionTest extends VetoEvent permits ContactMade, PreyTest {
    /** The one who would hit. */
    private final Body attacker;

    /** The attacker's groups and types that apply: those for hits, for hits while thrown, or for hostility. */
    private final Targets reach;
}
