package dev.brawl.bench;

import dev.brawl.world.Entity;
import dev.brawl.world.Wall;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The crowd of 1,000 fighters, among so many walls and as many platforms. */
public class TerrainBenchmark extends Measured {
    private static final int PAIRS = 500;
    private static final int LENGTH = 100 * PAIRS;
    private static final int TICKS_BETWEEN_STRIKES = 100;
    private static final int TICKS_BETWEEN_TURNS = 200;

    @Param({"0", "100", "1000"})
    public int walls;

    private World world;
    private Entity[] heroes;
    private Entity[] thugs;

    /** The walls stand behind the fighters' line, and the platforms in front of it. */
    @Setup
    public void prepare() {
        WorldSettings.WorldSettingsBuilder stage = Arena.WIDE.toBuilder();
        for (int i = 0; i < walls; i++) {
            stage.wall(new Wall(i * LENGTH / walls, 160, 50, 30, 100));
        }
        world = Arena.referencePack().build().newWorld(Arena.MODELS, stage.build());
        for (int i = 0; i < walls; i++) {
            world.spawn("block", i * LENGTH / walls, 0, 230);
        }
        heroes = Arena.heroes(world, PAIRS);
        thugs = Arena.thugs(world, PAIRS);
        Arena.prime(TICKS_BETWEEN_STRIKES, this::crowd);
    }

    /** One tick, in which each hero strikes its thug once in a hundred. */
    @Benchmark
    public void crowd() {
        for (int i = world.getTick() % TICKS_BETWEEN_STRIKES; i < PAIRS; i += TICKS_BETWEEN_STRIKES) {
            heroes[i].attack("follow1");
        }
        world.tick();
    }

    /** One tick in which everyone moves to and fro along z, up against whatever is there. */
    @Benchmark
    public void milling() {
        double speed = world.getTick() / TICKS_BETWEEN_TURNS % 2 == 0 ? 0.5 : -0.5;
        for (int i = world.getTick() % TICKS_BETWEEN_TURNS; i < PAIRS; i += TICKS_BETWEEN_TURNS) {
            heroes[i].setVelocity(0, 0, speed);
            thugs[i].setVelocity(0, 0, speed);
        }
        world.tick();
    }

    @TearDown
    public void check() {
        Arena.require(thugs[0].number("rage") > 0, "land its strikes");
        Arena.require(walls == 0 || world.floorAt(heroes[0].getX(), heroes[0].getZ()) == 0, "keep out of its walls");
        world.close();
    }
}
