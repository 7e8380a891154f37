package dev.brawl.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.brawl.world.World;
import java.lang.management.ManagementFactory;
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
            // The JVM allocates a little as it compiles. One object every hundred ticks would exceed this limit.
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1_600);
        }
    }
}
