package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Reads;
import lombok.Getter;
import lombok.RequiredArgsConstructor;

/** The common part of {@link DamageApplied} and {@link HealthAtZero}. Native rules react to the last of the two. */
@Getter
@RequiredArgsConstructor
public abstract class Wound extends AttackEvent {
    /** The source of the damage: a projectile stays itself, and the engine's own damage names the victim. */
    private final Entity attacker;

    private final Attack attack;

    /** How the damage arrived. */
    @Getter(onMethod_ = @ForNativeRules)
    private final DamageRoute route;

    /** Whether death and the reaction are decided on this event. */
    @ForNativeRules
    public abstract boolean isDecisive();

    /** Has it fall, and ends the event. */
    @ForNativeRules
    public void knockDown() {
        settle();
        getBody().fall(attacker, attack);
    }

    /** Has it feel pain, and ends the event. A reset restarts a pain animation that is playing already. */
    @ForNativeRules
    public void flinch(boolean reset) {
        settle();
        getBody().startAction(Action.PAIN);
        getBody().startPain(getBody().getLastDamageType(), reset);
    }

    /** Has it show no pain or fall, and ends the event. */
    @ForNativeRules
    public void skipReaction() {
        settle();
    }

    /** Ends the event, so that no later native rule runs for it. */
    @ForNativeRules
    public void settle() {
        markSettled();
    }

    /** The raw force below which {@code self} feels no pain from this type; 0 for none. */
    @ForNativeRules
    @Reads(Aspect.TRAITS)
    public int getPainThreshold() {
        return getBody().defense(getAttackType()).getPain();
    }
}
