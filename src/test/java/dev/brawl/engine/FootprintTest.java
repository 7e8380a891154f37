package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.brawl.world.Entity;
import dev.brawl.world.Snapshot;
import dev.brawl.world.World;
import java.lang.management.ManagementFactory;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FootprintTest {
    private static final String IDLE = ";anim idle;loop 1;delay 5;bbox 0 0 20 60;frame none;frame none";

    @Test
    void anIdleTickAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (World world = Worlds.with("name thug;type enemy;health 9;mp 9;guardpoints 9" + IDLE, "name prop" + IDLE)) {
            world.spawn("thug", 100, 0, 200).after(100_000, "later");
            world.spawn("prop", 200, 0, 200);
            Worlds.tick(world, 1_000);
            long before = threads.getCurrentThreadAllocatedBytes();
            Worlds.tick(world, 10_000);
            // One object in a hundred ticks would be more. The JVM takes a little for itself as it compiles.
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1_600);
        }
    }

    @Test
    void aCounterThatChangesInPlaceIsNotSharedWithItsCopies() {
        try (World world = Worlds.with("name prop" + IDLE)) {
            Entity prop = world.spawn("prop", 100, 0, 200);
            prop.add("rage", 1);
            Map<String, Object> copy = prop.getVars();
            Snapshot snapshot = world.snapshot();
            prop.add("rage", 2);
            assertThat(copy).containsExactly(Map.entry("rage", 1));
            for (int rollback = 0; rollback < 2; rollback++) {
                world.restore(snapshot);
                prop.add("rage", 4);
                assertThat(prop.number("rage")).isEqualTo(5);
            }
            prop.add("rage", 0.5);
            assertThat(prop.decimal("rage")).isEqualTo(5.5);
            prop.add("rage", 0.5);
            prop.add("rage", Integer.MAX_VALUE);
            assertThat(prop.longNumber("rage")).isEqualTo(6L + Integer.MAX_VALUE);
        }
    }
}
