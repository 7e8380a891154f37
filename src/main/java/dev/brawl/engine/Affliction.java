package dev.brawl.engine;

import dev.brawl.model.AttackType;
import dev.brawl.model.RecursiveEffect;
import lombok.AllArgsConstructor;
import org.jspecify.annotations.Nullable;

/** A recursive effect at work on an entity. */
@AllArgsConstructor
final class Affliction {
    RecursiveEffect effect;
    AttackType type;

    @Nullable
    Actor source;

    int dueTime;
    int expiryTime;
}
