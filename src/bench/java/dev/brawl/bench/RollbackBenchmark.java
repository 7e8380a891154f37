package dev.brawl.bench;

import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import dev.brawl.world.World;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The worst frame of an online game. Each entity has ten facts, and each frame has two hits that change some. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class RollbackBenchmark extends Measured {
    private static final Duration FRAME = Duration.ofNanos(16_666_667);
    private static final int FACTS_EACH = 10;
    private static final int FRAMES = 8;

    @Param({"100", "1000"})
    public int entities;

    private World world;
    private Entity[] thugs;
    private Snapshot start;
    private long checksum;

    @Setup
    public void prepare() {
        world = Arena.referencePack().packResource("threats.drl").build().newWorld(Arena.MODELS, Arena.WIDE);
        thugs = Arena.thugs(world, entities);
        for (Entity thug : thugs) {
            thug.damage(null, 1);
        }
        start = world.snapshot();
        frame();
        checksum = world.checksum();
    }

    @Benchmark
    public long frame() {
        world.restore(start);
        for (int i = 0; i < FRAMES; i++) {
            thugs[2 * i].damage(null, 1);
            thugs[2 * i + 1].damage(null, 1);
            world.advance(FRAME);
        }
        return world.snapshot().checksum();
    }

    @Benchmark
    public long checksum() {
        return world.checksum();
    }

    @TearDown
    public void check() {
        Arena.require(world.session().getFactCount() == (long) FACTS_EACH * entities, "keep its facts");
        Arena.require(world.checksum() == checksum && checksum != start.checksum(), "replay the same frames");
        world.close();
    }
}
