package dev.brawl.bench;

import dev.brawl.RuleBook;
import dev.brawl.model.Models;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** A tick of enemies that all stand on one screen, where each has hundreds of neighbours. */
public class ThrongBenchmark extends Measured {
    private static final Models MODELS = Models.parse("""
                    name guard
                    type enemy
                    health 100
                    anim idle
                      bbox -10 -60 20 60
                      frame none
                    anim attack1
                      loop 1
                      bbox -10 -60 20 60
                      attack 0 -50 30 20 1
                      frame none
                    """, """
                    name archer
                    type player
                    health 100
                    anim idle
                      frame none
                    anim attack1
                      custknife seeker
                      shootframe 0 0
                      frame none
                    """, """
                    name seeker
                    type none
                    subtype chase
                    speed 3
                    anim idle
                      loop 1
                      frame none
                    """).requireNoErrors();

    /** With allies, each swings through the others. With homing, there is a harmless homing shot for each. */
    @Param({"allies", "homing"})
    public String kind;

    @Param({"200", "2000"})
    public int enemies;

    private World world;

    @Setup
    public void prepare() {
        world = RuleBook.builder().build().newWorld(MODELS);
        Entity archer = world.spawn("archer", 20, 0, 200);
        for (int i = 0; i < enemies; i++) {
            Entity guard = world.spawn("guard", 100 + i % 199, 0, 165 + i % 61);
            (kind.equals("allies") ? guard : archer).attack("attack1");
        }
        Arena.prime(10, this::tick);
    }

    @Benchmark
    public void tick() {
        world.tick();
    }

    @TearDown
    public void check() {
        Arena.require(
                kind.equals("allies")
                        ? world.entitiesOf("guard").stream().allMatch(Entity::isAttacking)
                        : world.entitiesOf("seeker").size() == enemies,
                "keep its crowd busy");
        world.close();
    }
}
