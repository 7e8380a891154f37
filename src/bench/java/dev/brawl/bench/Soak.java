package dev.brawl.bench;

import dev.brawl.RuleBook;
import dev.brawl.world.Entity;
import dev.brawl.world.World;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Long runs in a small heap. It fails if what is live after a stage of work has grown during that stage. */
public final class Soak {
    private static final long MOST_GROWTH = 4 << 20;
    private static final MemoryMXBean MEMORY = ManagementFactory.getMemoryMXBean();

    private Soak() {}

    public static void main(String[] arguments) {
        RuleBook book = Arena.referencePack().build();
        try (World world = book.newWorld(Arena.MODELS, Arena.WIDE)) {
            Entity hero = Arena.heroes(world, 1)[0];
            Entity[] thugs = Arena.thugs(world, 100);
            soak("hits", 20_000_000, i -> thugs[i % thugs.length].damage(hero, 1));
            soak("cascades of 11 spawns and removals", 1_000_000, i -> Arena.cascade(world));
            soak("reloads", 200, i -> {
                String rule = "rule R when DamageApplied() then world.set(\"edition\", " + i + "); end";
                Arena.referencePack().packText("edition", rule).build().reload(world);
                thugs[0].damage(hero, 1);
                Arena.require(world.number("edition") == i, "run the newest rules");
            });
        }
        soak("worlds", 10_000, i -> {
            try (World world = book.newWorld(Arena.MODELS, Arena.WIDE)) {
                Arena.thugs(world, 2)[0].damage(null, 1);
                world.tick();
            }
        });
    }

    /** The first quarter fills caches, so growth is counted from its end. */
    private static void soak(String work, int times, IntConsumer step) {
        long start = System.nanoTime();
        IntStream.range(0, times / 4).forEach(step);
        long early = liveBytes();
        IntStream.range(times / 4, times).forEach(step);
        double seconds = (System.nanoTime() - start) / 1e9;
        long late = liveBytes();
        System.out.printf(
                Locale.ROOT,
                "%,d %s in %.1f s: live heap %.1f MB, then %.1f MB%n",
                times,
                work,
                seconds,
                early / 1e6,
                late / 1e6);
        Arena.require(late - early <= MOST_GROWTH, "keep its heap flat over " + work);
    }

    private static long liveBytes() {
        MEMORY.gc();
        return MEMORY.getHeapMemoryUsage().getUsed();
    }
}
