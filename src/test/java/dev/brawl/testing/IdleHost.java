package dev.brawl.testing;

import dev.brawl.world.Entity;
import dev.brawl.world.Host;

/** A game that moves nothing. */
public final class IdleHost implements Host {
    @Override
    public void play(Entity entity, String animation, int frame) {}

    @Override
    public void velocity(Entity entity, float x, float y, float z) {}

    @Override
    public void teleport(Entity entity, float x, float y, float z) {}
}
