package dev.brawl.world;

import dev.brawl.model.Attack;

/** {@link World#hit} as a fact. */
public record HitCommand(Entity attacker, Entity target, Attack attack) implements WorldCommand {
    @Override
    public void runIn(World world) {
        world.hit(attacker, target, attack);
    }
}
