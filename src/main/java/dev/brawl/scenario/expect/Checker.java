package dev.brawl.scenario.expect;

import dev.brawl.scenario.format.YamlEditor;
import dev.brawl.scenario.format.YamlNode;
import dev.brawl.scenario.trace.Clue;
import dev.brawl.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Checks the expectations of one run. It holds what they look at, and the mismatches that they find. */
@RequiredArgsConstructor
public final class Checker {
    final World world;
    final RunLog log;
    final @Nullable Invariants invariants;
    private final @Nullable YamlEditor editor;
    private boolean editing = true;

    @Getter
    private final List<Mismatch> mismatches = new ArrayList<>();

    /** The message of the step before the current expectation, if that step failed. */
    @Nullable String failure;

    /** Whose values are being checked. */
    Holder holder = Holder.WORLD;

    private final Map<String, Integer> heldAt = new HashMap<>();
    private int step;

    /** Whether only a yes or a no is wanted. */
    boolean waiting;

    /** While waiting: whether a list still lacks an entry. */
    boolean lacking;

    /** While waiting: how far the search for each list has come. */
    final IdentityHashMap<ExpectedList<?>, ExpectedList.Search> searches = new IdentityHashMap<>();

    /** The world or an entity: its name in the scenario, which may be a player's, and its id in a trace. */
    record Holder(String name, String id) {
        static final Holder WORLD = new Holder("world", "world");
    }

    public void check(Expectation expectation, int stepIndex, @Nullable String previousFailure) {
        step = stepIndex;
        failure = previousFailure;
        expectation.checks.forEach(check -> check.accept(this));
    }

    /** Whether the expectation holds now. Each look goes on from where the last one ended. */
    public boolean holds(Expectation expectation, int stepIndex) {
        waiting = true;
        lacking = false;
        check(expectation, stepIndex, null);
        waiting = false;
        boolean holds = !lacking && mismatches.isEmpty();
        mismatches.clear();
        return holds;
    }

    void mismatch(YamlNode where, String subject, String expected, String actual, int event) {
        mismatch(where, subject, expected, actual, event, Clue.NONE);
    }

    void mismatch(YamlNode where, String subject, String expected, String actual, int event, Clue clue) {
        mismatches.add(new Mismatch(where.line, subject, expected, actual, step, event, clue));
    }

    /** Notes that a value, such as {@code boss.health}, is as expected. */
    void held(String subject) {
        heldAt.put(subject, step);
    }

    /** Notes that a value of {@link #holder} is not. */
    void valueDiffers(YamlNode where, String subject, String expected, String actual) {
        Clue clue = new Clue.OfValue(
                holder.id, subject.substring(holder.name.length() + 1), heldAt.getOrDefault(subject, -1));
        mismatch(where, subject, expected, actual, -1, clue);
    }

    /** Leaves all later expectations as they are written. */
    public void stopEditing() {
        editing = false;
    }

    /** Makes a change to the scenario's text, if this run is for {@code --update}. */
    void edit(Consumer<YamlEditor> change) {
        if (editor != null && editing) {
            change.accept(editor);
        }
    }
}
