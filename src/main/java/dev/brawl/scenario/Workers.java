package dev.brawl.scenario;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs work on other threads. They are daemons, so one that is stuck in a rule cannot keep the process alive. */
public final class Workers {
    /** How far, for each worker, the work may run ahead of a slow item. This bounds the results held in memory. */
    private static final int LOOKAHEAD = 16;

    static final ThreadFactory DAEMONS = work -> {
        Thread thread = new Thread(work, "brawl-scenario");
        thread.setDaemon(true);
        return thread;
    };

    private Workers() {}

    /** Starts work whose result is kept for later. It reports no failure: whoever needs the result meets that again. */
    public static void ahead(Runnable work) {
        DAEMONS.newThread(new FutureTask<>(work, null)).start();
    }

    /** Works on several items at once, and hands over the results in the items' order, on the calling thread. */
    public static <T, R> void inOrder(Iterator<T> items, int jobs, Function<T, R> work, Consumer<R> results) {
        ExecutorService pool = Executors.newFixedThreadPool(jobs, DAEMONS);
        try {
            Queue<CompletableFuture<R>> pending = new ArrayDeque<>();
            while (items.hasNext() || !pending.isEmpty()) {
                if (items.hasNext() && pending.size() / LOOKAHEAD < jobs) {
                    T item = items.next();
                    pending.add(CompletableFuture.supplyAsync(() -> work.apply(item), pool));
                } else {
                    results.accept(pending.remove().join());
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }
}
