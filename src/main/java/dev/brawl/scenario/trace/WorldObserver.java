package dev.brawl.scenario.trace;

import dev.brawl.world.World;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An observer that keeps the world of its run. */
public abstract class WorldObserver implements RunObserver {
    private @Nullable World world;

    @Override
    public void started(World started) {
        world = started;
    }

    protected final World world() {
        return Objects.requireNonNull(world, "call started(world) first");
    }
}
