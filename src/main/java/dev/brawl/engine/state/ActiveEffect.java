package dev.brawl.engine.state;

import dev.brawl.model.AttackType;
import dev.brawl.model.RecursiveEffect;
import lombok.With;
import org.jspecify.annotations.Nullable;

/** A recursive effect at work on an entity. */
public record ActiveEffect(
        RecursiveEffect effect,
        AttackType type,
        @Nullable Actor source,
        @With int dueTime,
        int expiryTime) {
    /** An entity has one effect in each slot at most. */
    public int slot() {
        return Math.floorMod(effect.getIndex(), RecursiveEffect.SLOTS);
    }
}
