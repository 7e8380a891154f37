package dev.brawl.event.decision;

import dev.brawl.event.Body;

/** Would the homing shot {@code attacker} chase {@code self}, which shows a body within its range? */
public final class PreyTest extends FactionTest {
    /** Raised by the engine only. */
    public PreyTest(Body shot) {
        super(shot, shot.getFaction().getHostile());
    }
}
