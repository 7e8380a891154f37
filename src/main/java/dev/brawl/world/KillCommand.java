package dev.brawl.world;

import dev.brawl.model.Trigger;

/** {@link Entity#kill(Trigger)} as a fact. */
public record KillCommand(Entity target, Trigger trigger) implements WorldCommand {
    @Override
    public void runIn(World world) {
        target.kill(trigger);
    }
}
