package dev.brawl.bench;

import dev.brawl.world.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** A summonkill 2 prop and ten children are spawned, and the prop is removed. */
public class CascadeBenchmark extends Measured {
    @Param({"0", "10000"})
    public int bystanders;

    private World world;

    @Setup
    public void prepare() {
        world = Arena.referencePack().build().newWorld(Arena.MODELS, Arena.WIDE);
        Arena.thugs(world, bystanders);
    }

    @Benchmark
    public void cascade() {
        Arena.cascade(world);
    }

    @TearDown
    public void check() {
        Arena.require(world.number("removals") > 0 && world.getEntities().size() == bystanders, "remove its props");
        world.close();
    }
}
