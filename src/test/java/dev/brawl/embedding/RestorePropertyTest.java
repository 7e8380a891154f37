package dev.brawl.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brawl.RuleBook;
import dev.brawl.world.Snapshot;
import dev.brawl.world.World;
import dev.brawl.world.WorldSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;

class RestorePropertyTest {
    private static final int STEPS = 150;
    private static final RuleBook BOOK = Arena.grudges();

    @Property(tries = 10, seed = "1", shrinking = ShrinkingMode.OFF)
    void aFightGoesOnFromAnyStepAsIfUnbroken(@ForAll @IntRange(max = 1_000_000) int seed) {
        List<List<String>> unbroken = new ArrayList<>();
        try (World world = newWorld(seed)) {
            RandomFight fight = new RandomFight(world, seed);
            for (int step = 0; step < STEPS; step++) {
                unbroken.add(fight.play(step));
            }
        }
        assertThat(unbroken.toString()).contains("HitLanded", "FallStarted", "RemovalStarted", "make a feud");

        try (World world = newWorld(seed)) {
            RandomFight fight = new RandomFight(world, seed);
            List<Snapshot> snapshots = new ArrayList<>();
            for (int step = 0; step < STEPS; step++) {
                snapshots.add(world.snapshot());
                assertThat(fight.play(step))
                        .as("step %d, after a snapshot", step)
                        .isEqualTo(unbroken.get(step));
            }
            Random random = new Random(seed);
            for (int jump = 0; jump < 8; jump++) {
                int from = random.nextInt(STEPS);
                world.restore(snapshots.get(from));
                for (int step = from; step < STEPS; step++) {
                    assertThat(fight.play(step))
                            .as("step %d, from %d", step, from)
                            .isEqualTo(unbroken.get(step));
                }
            }
        }

        byte[] save = null;
        for (int step = 0; step < STEPS; step++) {
            try (World world = newWorld(step == 0 ? seed : -1)) {
                if (save != null) {
                    world.restore(save);
                }
                assertThat(new RandomFight(world, seed).play(step))
                        .as("step %d, in a new world from a save", step)
                        .isEqualTo(unbroken.get(step));
                save = world.snapshot().toBytes();
            }
        }
    }

    private static World newWorld(long seed) {
        return BOOK.newWorld(Arena.MODELS, WorldSettings.builder().seed(seed).build());
    }
}
