package dev.brawl.event;

import dev.brawl.model.Attack;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Reads;
import dev.brawl.world.Saturating;
import lombok.AccessLevel;
import lombok.Getter;

/** Health has changed, and neither death nor a reaction has been decided. OpenBOR's takedamage. */
@Getter
public final class DamageApplied extends Wound {
    /** Health before this damage. */
    private final int healthBefore;

    /** How far health has fallen as the event begins: overkill counts, and healing is negative. */
    private final int healthLost;

    /** Whether invincibility applies: it does not heal, and its type is not one of the engine's own. */
    @Getter(onMethod_ = @ForNativeRules)
    private final boolean ordinary;

    @Getter(AccessLevel.NONE)
    private boolean lethal;

    /** Raised by the engine only. */
    public DamageApplied(
            Body self, Entity attacker, Attack attack, DamageRoute route, int healthBefore, boolean ordinary) {
        super(attacker, attack, route);
        this.healthBefore = healthBefore;
        this.healthLost = Saturating.subtract(healthBefore, self.getHealth());
        this.ordinary = ordinary;
    }

    /** Whether it is a tick of a recursive effect that only changes health: no death or reaction follows. */
    public boolean isQuiet() {
        return getRoute() == DamageRoute.QUIET;
    }

    /** Whether {@link HealthAtZero} is to follow. */
    @ForNativeRules
    @Reads(Aspect.DECISION)
    public boolean isLethal() {
        return lethal;
    }

    /** Has {@link HealthAtZero} follow, whatever happens to health until then. */
    @ForNativeRules
    public void markLethal() {
        lethal = true;
        getBody().noteDecision();
    }

    @Override
    @Reads(Aspect.DECISION)
    @ForNativeRules
    public boolean isDecisive() {
        return !lethal && getRoute() != DamageRoute.QUIET;
    }
}
