package dev.brawl.bench;

import dev.brawl.world.Entity;
import dev.brawl.world.Spawn;
import dev.brawl.world.World;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** One tick with hundreds of bombs in the air, or of followers on the move. */
public class ChildrenBenchmark extends Measured {
    /** About as long as a bomb takes from its toss to its removal. */
    private static final int BOMB_TICKS = 225;

    private static final int LEG_TICKS = 600;

    @Param({"bombs", "followers"})
    public String kind;

    @Param({"200", "2000"})
    public int count;

    private World world;
    private Entity[] heroes;

    @Setup
    public void prepare() {
        world = Arena.referencePack().build().newWorld(Arena.MODELS, Arena.WIDE);
        heroes = Arena.heroes(world, count);
        if (kind.equals("followers")) {
            Stream.of(heroes).forEach(hero -> hero.spawn(Spawn.of("pet").parent(hero)));
        }
        Arena.prime(LEG_TICKS, this::tick);
    }

    @Benchmark
    public void tick() {
        int now = world.getTick();
        if (kind.equals("bombs")) {
            for (int i = now % BOMB_TICKS; i < heroes.length; i += BOMB_TICKS) {
                heroes[i].attack("follow3");
            }
        } else {
            // Each hero paces to and fro, further than its follower's range.
            for (int i = now % LEG_TICKS; i < heroes.length; i += LEG_TICKS) {
                heroes[i].setVelocity(now / LEG_TICKS % 2 == 0 ? 1 : -1, 0, 0);
            }
        }
        world.tick();
    }

    @TearDown
    public void check() {
        boolean moved =
                world.entitiesOf("pet").stream().anyMatch(pet -> pet.getVelocityX() != 0 || pet.getX() % 100 != 0);
        Arena.require(moved || world.number("removals") > 0, "set its children going");
        world.close();
    }
}
