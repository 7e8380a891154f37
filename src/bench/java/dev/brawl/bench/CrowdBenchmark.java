package dev.brawl.bench;

import dev.brawl.world.Entity;
import dev.brawl.world.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Pairs of fighters on the built-in stage. */
public class CrowdBenchmark extends Measured {
    private static final int TICKS_BETWEEN_STRIKES = 100;

    @Param({"1000", "10000"})
    public int fighters;

    private World world;
    private Entity[] heroes;
    private Entity[] thugs;

    @Setup
    public void prepare() {
        world = Arena.referencePack().build().newWorld(Arena.MODELS, Arena.WIDE);
        heroes = Arena.heroes(world, fighters / 2);
        thugs = Arena.thugs(world, fighters / 2);
        Arena.prime(TICKS_BETWEEN_STRIKES, this::crowd);
    }

    /** One tick, in which each hero strikes its thug once in a hundred. */
    @Benchmark
    public void crowd() {
        for (int i = world.getTick() % TICKS_BETWEEN_STRIKES; i < heroes.length; i += TICKS_BETWEEN_STRIKES) {
            heroes[i].attack("follow1");
        }
        world.tick();
    }

    /** One tick in which nothing happens. With -prof gc, it shows what that allocates. */
    @Benchmark
    public void idle() {
        world.tick();
    }

    @TearDown
    public void check() {
        Arena.require(thugs[0].number("rage") > 0, "land its strikes");
        world.close();
    }
}
