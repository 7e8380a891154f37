package dev.brawl.world;

/** {@link World#spawn(Spawn)} as a fact. */
public record SpawnCommand(Spawn spawn) implements WorldCommand {
    @Override
    public void runIn(World world) {
        world.spawn(spawn);
    }
}
