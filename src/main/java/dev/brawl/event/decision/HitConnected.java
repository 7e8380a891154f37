package dev.brawl.event.decision;

import dev.brawl.event.Body;
import dev.brawl.event.DecisionEvent;
import dev.brawl.model.Attack;
import dev.brawl.model.Xyz;
import dev.brawl.world.Aspect;
import dev.brawl.world.HitResult;
import dev.brawl.world.Reads;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** A hit by {@code self} has been taken, blocked or countered. Either side may be gone by now. */
@Getter
@RequiredArgsConstructor
public final class HitConnected extends DecisionEvent {
    /** Who was hit. */
    private final Body target;

    /** What hit. */
    private final Attack attack;

    /** What came of it. */
    private final HitResult result;

    /** Where it hit. */
    private final Xyz position;

    /** For an attacker with a follow-up: whether the target counts it as hostile. */
    private final boolean hostile;

    /** For an attacker with a follow-up: whether it could grab the target. */
    private final boolean grabbable;

    @Override
    protected boolean outlivesSelf() {
        return true;
    }

    /** The model of the flash that the target shows for it. */
    @Reads(Aspect.WEAPON)
    public @Nullable String getFlash() {
        return target.getDefinition().getSpawns().flashOf(attack, result != HitResult.HIT);
    }
}
