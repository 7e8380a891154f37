package dev.brawl.drools;

import dev.brawl.drools.pack.CompiledPack;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The packs that this process used last. They hold bytes, not classes, so they keep no rule book alive. */
final class RecentPacks {
    private static final int MAX_PACKS = 64;
    private static final int MAX_BYTES = 16 << 20;

    /** By key, the least recently used first. */
    private static final Map<String, CompiledPack> PACKS = new LinkedHashMap<>(MAX_PACKS, 0.75f, true);

    private RecentPacks() {}

    static synchronized @Nullable CompiledPack get(String key) {
        return PACKS.get(key);
    }

    /** The newest pack stays, however large it is. */
    static synchronized void add(CompiledPack pack) {
        PACKS.put(pack.key(), pack);
        while (PACKS.size() > MAX_PACKS || (PACKS.size() > 1 && bytes() > MAX_BYTES)) {
            PACKS.remove(PACKS.keySet().iterator().next());
        }
    }

    private static long bytes() {
        return PACKS.values().stream().mapToLong(CompiledPack::size).sum();
    }
}
