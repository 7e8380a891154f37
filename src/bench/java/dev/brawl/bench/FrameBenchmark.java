package dev.brawl.bench;

import dev.brawl.RuleBook;
import dev.brawl.model.Attack;
import dev.brawl.world.Entity;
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

/** One frame at 60 Hz, with 1,000 entities and 50 hits. Its percentiles are what counts. */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class FrameBenchmark extends Measured {
    private static final Duration FRAME = Duration.ofSeconds(1).dividedBy(60);
    private static final Attack JAB = Attack.of(1);

    @Param({"false", "true"})
    public boolean hosted;

    private World world;
    private Entity[] heroes;
    private Entity[] thugs;
    private int next;

    @Setup
    public void prepare() {
        RuleBook book = Arena.referencePack().build();
        world = hosted
                ? book.newHostedWorld(Arena.MODELS, new HitBenchmark.IdleHost(), Arena.WIDE)
                : book.newWorld(Arena.MODELS, Arena.WIDE);
        heroes = Arena.heroes(world, 500);
        thugs = Arena.thugs(world, 500);
        Arena.prime(1, this::frame);
    }

    @Benchmark
    public void frame() {
        if (hosted) {
            world.getEntities().forEach(entity -> world.place(entity, entity.getX(), 0, 200));
        }
        for (int hit = 0; hit < 50; hit++) {
            next = (next + 1) % thugs.length;
            world.hit(heroes[next], thugs[next], JAB);
        }
        world.advance(FRAME);
    }

    @TearDown
    public void check() {
        Arena.require(thugs[1].number("rage") > 0, "land its hits");
        world.close();
    }
}
