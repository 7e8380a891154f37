package dev.brawl.scenario.format;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import lombok.RequiredArgsConstructor;

/** Keeps the most recently used values, and failures to load one. Threads that ask for one key share one load. */
@RequiredArgsConstructor
public final class LruCache<K, V> {
    private final Map<K, CompletableFuture<V>> recent = new LinkedHashMap<>(16, 0.75f, true);
    private final int capacity;

    public V get(K key, Supplier<V> load) {
        CompletableFuture<V> mine = new CompletableFuture<>();
        CompletableFuture<V> shared;
        synchronized (recent) {
            shared = recent.putIfAbsent(key, mine);
            if (recent.size() > capacity) {
                recent.remove(recent.keySet().iterator().next());
            }
        }
        try {
            return (shared == null ? mine.completeAsync(load, Runnable::run) : shared).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
