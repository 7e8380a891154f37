package dev.brawl.scenario.expect;

import java.util.function.IntSupplier;

/**
 * Rations work that costs as much as the world is large, such as a rollback. Done after every step, it would cost the
 * square of a scenario that spawns at every step. The work is never skipped in a small world or a short scenario.
 */
public final class WorkBudget {
    /** In entities, variables and facts. */
    private static final int AT_FIRST = 50_000;

    private static final int FOR_EACH_STEP = 32;

    private long allowance = AT_FIRST;

    /** Whether to do the work at this step. The size is asked for only then. */
    public boolean allows(IntSupplier size) {
        allowance += FOR_EACH_STEP;
        if (allowance <= 0) {
            return false;
        }
        allowance -= size.getAsInt();
        return true;
    }
}
