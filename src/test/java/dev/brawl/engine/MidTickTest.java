package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brawl.event.DamageApplied;
import dev.brawl.event.RemovalStarted;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The population changes while a tick, or one attack's sweep, is going through it. */
class MidTickTest {
    @AutoClose
    private final World world = Worlds.with(
            "name spark;type none;lifespan 0.05",
            "name blade;type trap;health 1;anim idle;offset 50 60;attack 0 0 100 60 5;frame none",
            "name dummy;type enemy;health 100;anim idle;offset 10 60;bbox 0 0 20 60;frame none");

    private final List<RemovalStarted> removals = Worlds.record(world, RemovalStarted.class);
    private final List<DamageApplied> hits = Worlds.record(world, DamageApplied.class);

    @Test
    void effectsRemovedOnTheTickTheyExpireEachGoOnce() {
        List<Entity> sparks = spawn("spark", 200);
        world.on(RemovalStarted.class, removal -> {
            int index = sparks.indexOf(removal.getSelf());
            sparks.get(index < 100 ? 199 - index : index).kill();
        });

        Worlds.tick(world, 13);

        assertThat(world.getEntities()).isEmpty();
        assertThat(removals).extracting(RemovalStarted::getSelf).containsExactlyInAnyOrderElementsOf(sparks);
        assertThat(removals).allMatch(removal -> removal.getTick() == 12);
    }

    @Test
    void aNewcomerTakesAGapAndWaitsForTheNextTick() {
        List<Entity> sparks = spawn("spark", 2);
        Entity dummy = spawn("dummy", 1).get(0);
        List<Entity> blades = new ArrayList<>();
        world.on(RemovalStarted.class, removal -> {
            if (sparks.get(1).equals(removal.getSelf())) {
                blades.addAll(spawn("blade", 2));
            }
        });

        Worlds.tick(world, 13);

        assertThat(world.getEntities()).containsExactly(blades.get(0), dummy, blades.get(1));
        assertThat(hits).isEmpty();
        world.tick();
        assertThat(victims()).containsExactly(dummy);
    }

    @Test
    void aSweepSkipsTargetsThatItsFirstHitRemovesOrMoves() {
        spawn("blade", 1);
        List<Entity> dummies = spawn("dummy", 4);

        afterFirstHit(() -> {
            dummies.get(1).kill();
            dummies.get(2).moveTo(300, 0, 200);
        });

        assertThat(victims()).containsExactly(dummies.get(0), dummies.get(3));
    }

    @Test
    void aSweepReachesTargetsThatItsFirstHitSpawnsOrBringsIn() {
        spawn("blade", 1);
        spawn("dummy", 1);
        Entity far = world.spawn("dummy", 1000, 0, 200);

        afterFirstHit(() -> {
            far.moveTo(100, 0, 200);
            spawn("dummy", 1);
        });

        assertThat(victims()).hasSize(3).isEqualTo(world.entitiesOf("dummy"));
    }

    @Test
    void aSweepEndsWithItsAttacker() {
        Entity blade = spawn("blade", 1).get(0);
        List<Entity> dummies = spawn("dummy", 3);

        afterFirstHit(blade::kill);

        assertThat(victims()).containsExactly(dummies.get(0));
    }

    @Test
    void endingTheLevelInASweepStartsTheNextAtTickZero() {
        spawn("blade", 1);
        spawn("dummy", 3);

        afterFirstHit(() -> {
            world.endLevel();
            spawn("spark", 1);
        });

        assertThat(hits).hasSize(1);
        assertThat(removals).hasSize(4);
        assertThat(world.getTick()).isZero();
        Worlds.tick(world, 20);
        assertThat(removals.get(4).getTick()).isEqualTo(12);
    }

    @Test
    void aTickInsideATickIsRefused() {
        spawn("blade", 1);
        spawn("dummy", 2);

        assertThatThrownBy(() -> afterFirstHit(world::tick)).hasStackTraceContaining("cannot be called from inside");

        assertThat(hits).hasSize(2);
        assertThat(world.getTick()).isEqualTo(2);
    }

    /** Runs the two ticks that it takes for a blade to strike. */
    private void afterFirstHit(Runnable reaction) {
        world.on(DamageApplied.class, hit -> {
            if (hits.size() == 1) {
                reaction.run();
            }
        });
        Worlds.tick(world, 2);
    }

    private List<Entity> spawn(String model, int count) {
        List<Entity> spawned = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            spawned.add(world.spawn(model, 100, 0, 200));
        }
        return spawned;
    }

    private List<Entity> victims() {
        return hits.stream().map(DamageApplied::getSelf).toList();
    }
}
