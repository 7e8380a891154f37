package dev.brawl.world;

import dev.brawl.model.Attack;
import org.jspecify.annotations.Nullable;

/** {@link Entity#damage(Entity, Attack)} as a fact. */
public record DamageCommand(@Nullable Entity attacker, Entity target, Attack attack) implements WorldCommand {
    @Override
    public void runIn(World world) {
        target.damage(attacker, attack);
    }
}
