package dev.brawl.scenario.expect;

import java.util.List;
import java.util.function.Supplier;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Holds a run against one of the same scenario that rolled back before every step. */
@RequiredArgsConstructor
public final class SyncTest {
    private static final int SHOWN = 3;

    private final RunHash run;
    private final RunHash rolledBack;

    /** What ended the run that rolled back, if anything did. */
    private final @Nullable Throwable failure;

    /** Plays the scenario once more, to tell a fight that never repeats itself from one that a rollback changes. */
    private final Supplier<RunHash> plain;

    private @Nullable RunHash again;

    /** How the run has parted from the other by its last step or tick, if it has. */
    Invariants.@Nullable Breach check(int tick, int event) {
        if (run.agreesWith(rolledBack)) {
            return null;
        }
        again = again == null ? plain.get() : again;
        if (!run.agreesWith(again)) {
            return new Invariants.Breach("one seed gives one trace", "two runs differ by tick " + tick, event);
        }
        int last = run.states.size() - 1;
        List<String> differences = last >= 0 && last < rolledBack.states.size()
                ? run.states.get(last).differencesTo(rolledBack.states.get(last))
                : List.of();
        String how = !differences.isEmpty()
                ? ": " + String.join("; ", differences.subList(0, Math.min(SHOWN, differences.size())))
                : failure == null ? "" : ": " + failure.getMessage();
        return new Invariants.Breach(
                "rolling back before every step changes nothing", "the run differs by tick " + tick + how, event);
    }
}
