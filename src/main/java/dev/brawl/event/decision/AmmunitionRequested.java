package dev.brawl.event.decision;

import dev.brawl.event.DecisionEvent;
import dev.brawl.event.Routine;
import dev.brawl.model.Projectile;
import dev.brawl.model.Subtype;
import dev.brawl.world.Aspect;
import dev.brawl.world.Entity;
import dev.brawl.world.Reads;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import lombok.Setter;
import org.jspecify.annotations.Nullable;

/** Which model does {@code self} throw, and how many? If no rule offers one that is loaded, it throws nothing. */
@Getter
@RequiredArgsConstructor
public final class AmmunitionRequested extends DecisionEvent {
    /** {@code SHOT} for a knife, {@code BOMB} or {@code STAR}. */
    private final Routine routine;
    /** What its animation says about projectiles. */
    private final Projectile settings;
    /** The item that it holds. */
    private final @Nullable Entity item;

    /** The answer. */
    private @Nullable String chosen;
    /** Whether that is a shot which lasts for one animation. */
    private boolean stationary;

    /** How many it throws at once. */
    @Setter
    private int count = 1;

    /** The model that the item's {@code project} names. */
    @Reads(Aspect.WEAPON)
    public @Nullable String getItemProjectile() {
        return item == null ? null : item.getDefinition().getSpawns().getProject();
    }

    /** The same, if the item is a throwable and not a weapon. */
    @Reads(Aspect.WEAPON)
    public @Nullable String getThrowable() {
        return item != null && item.getDefinition().getSubtype() == Subtype.PROJECT ? getItemProjectile() : null;
    }

    /** Chooses this model if it is loaded, and none has been chosen yet. */
    public void offer(@Nullable String model) {
        if (chosen == null
                && model != null
                && getSelf().getWorld().getModels().find(model).isPresent()) {
            chosen = model;
        }
    }

    /** The same, for a shot that lasts for one animation. */
    public void offerStationary(@Nullable String model) {
        boolean open = chosen == null;
        offer(model);
        stationary |= open && chosen != null;
    }
}
