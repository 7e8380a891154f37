package dev.brawl.bench;

import dev.brawl.world.Snapshot;
import dev.brawl.world.World;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Rollback in memory, and a saved game's bytes. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class SnapshotBenchmark extends Measured {
    @Param({"100", "1000"})
    public int entities;

    private World world;
    private Snapshot snapshot;
    private byte[] saved;

    @Setup
    public void prepare() {
        world = Arena.referencePack().build().newWorld(Arena.MODELS, Arena.WIDE);
        for (var thug : Arena.thugs(world, entities)) {
            thug.damage(null, 1);
        }
        snapshot = world.snapshot();
        saved = snapshot.toBytes();
    }

    @Benchmark
    public Snapshot take() {
        return world.snapshot();
    }

    @Benchmark
    public void rollBack() {
        world.restore(snapshot);
    }

    @Benchmark
    public byte[] save() {
        return world.snapshot().toBytes();
    }

    @Benchmark
    public void load() {
        world.restore(saved);
    }

    @TearDown
    public void check() {
        Arena.require(
                world.getEntities().stream().filter(thug -> thug.has("rage")).count() == entities, "keep its world");
        world.close();
    }
}
