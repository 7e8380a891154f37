package dev.brawl.scenario.trace;

import java.util.List;

/**
 * All that happened in a run.
 *
 * @param entries the tree, depth first
 * @param dropped how many steps, events and firings came after the first {@link #MAX_ENTRIES}
 */
public record Trace(List<TraceEntry> entries, long dropped) {
    /** The most that is kept of one run. */
    public static final int MAX_ENTRIES = 200_000;

    /** The trace of a run that nobody recorded. */
    public static final Trace NONE = new Trace(List.of(), 0);
}
