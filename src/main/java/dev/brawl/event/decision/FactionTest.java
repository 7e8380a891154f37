package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.Routine;
import dev.brawl.model.Handler;
import dev.brawl.model.Targets;
import dev.brawl.world.Aspect;
import dev.brawl.world.Reads;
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

    /** Whether this is about a hit on a bomb that has no damage handler, and no owner in common with the attacker. */
    @Reads({Aspect.STATE, Aspect.LINKS, Aspect.TRAITS})
    public boolean isOpenBomb() {
        Body target = getBody();
        return this instanceof ContactMade
                && target.getRoutine() == Routine.BOMB
                && target.getHandler() == Handler.NONE
                && !target.getTopOwner().equals(attacker.getTopOwner());
    }
}
