package dev.brawl.engine.replay;

import dev.brawl.engine.dispatch.Journal;
import dev.brawl.world.Recording;
import dev.brawl.world.RuleException;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Snapshot;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the latest calls of a game, in parts that each start with a snapshot. What is kept never changes, so a
 * rollback only takes up an earlier {@link Tape}, and the recording is of the run that stood.
 */
final class Recorder implements Journal, Recording {
    /** What is kept at most. A step that stores the whole state counts as {@link #STATE_STEPS}. */
    static final int MOST_STEPS = 20_000;

    private static final int STATE_STEPS = 100;
    private static final int PART_STEPS = MOST_STEPS / 10;

    /** One thing that a replay does. */
    sealed interface Step {}

    record Command(@Nullable Object subject, String command, List<@Nullable Object> arguments) implements Step {}

    record Wait(int count) implements Step {}

    /** The replay loads this state, because no command can repeat what led to it. */
    record Load(Snapshot state) implements Step {}

    /** This rule has failed in the step before. */
    record Failure(String rule) implements Step {}

    private record Link(Step step, @Nullable Link earlier) {}

    /** The size counts steps, as {@link #MOST_STEPS} does. */
    record Part(Snapshot start, @Nullable Link last, int ticks, int size) {
        List<Step> steps() {
            List<Step> steps = new ArrayList<>();
            for (Link link = last; link != null; link = link.earlier) {
                steps.add(link.step);
            }
            Collections.reverse(steps);
            return steps;
        }

        private Part plus(Step step) {
            if (step instanceof Wait && last != null && last.step instanceof Wait earlier) {
                return new Part(start, new Link(new Wait(earlier.count + 1), last.earlier), ticks + 1, size);
            }
            return new Part(
                    start,
                    new Link(step, last),
                    ticks + (step instanceof Wait ? 1 : 0),
                    size + (step instanceof Load ? STATE_STEPS : 1));
        }
    }

    /** All that is kept. The era is new after each reload, so a rollback never takes up a tape of other rules. */
    private record Tape(Object era, List<Part> earlier, Part open) {}

    private final Recordings recordings;
    private final long length;
    private Tape tape;

    /** Whether the tape lacks a {@link Load} of the present state. One serves any number of calls in a row. */
    private boolean behind;

    // What is known of the call under way.
    private @Nullable Step step;
    private boolean disturbed;

    Recorder(Recordings recordings, long ticks) {
        this.recordings = recordings;
        this.length = ticks;
        tape = new Tape(new Object(), List.of(), newPart());
    }

    @Override
    public void called(@Nullable Object subject, String command, @Nullable Object[] arguments) {
        Step next;
        if (command.equals("tick")) {
            next = new Wait(1);
        } else if (command.equals("advance")) {
            // Its ticks are noted one by one. What is left of it only lets waiting rules fire.
            next = recordings.dispatcher.hasRulesDue() ? new Command(null, command, List.of(Duration.ZERO)) : null;
        } else {
            List<@Nullable Object> kept = CallJson.keep(command, arguments);
            next = kept == null ? null : new Command(subject, command, kept);
            disturbed |= kept == null && !command.equals("cue");
        }
        if (next != null) {
            catchUp();
        }
        step = next;
    }

    @Override
    public void disturbed() {
        disturbed = true;
    }

    @Override
    public void ended(@Nullable RuntimeException failure) {
        RuleInfo rule = failure instanceof RuleException broken && !disturbed ? broken.getRule() : null;
        if (step != null && (failure == null || rule != null)) {
            Part part = tape.open.plus(step);
            keep(rule == null ? part : part.plus(new Failure(rule.name())));
        } else {
            disturbed |= step != null;
        }
        behind |= disturbed;
        step = null;
        disturbed = false;
    }

    @Override
    public Object place() {
        catchUp();
        return tape;
    }

    @Override
    public void restored(@Nullable Object place) {
        if (place instanceof Tape earlier && earlier.era.equals(tape.era)) {
            tape = earlier;
            behind = false;
            // The game's own facts are not rolled back, and rules are due for any that it has inserted since.
            disturbed |= recordings.dispatcher.hasRulesDue();
        } else {
            disturbed = true;
        }
    }

    @Override
    public void reloaded() {
        tape = new Tape(new Object(), List.of(), newPart());
        behind = false;
    }

    @Override
    public void save(Path scenario) {
        if (recordings.calls.isBusy() || !equals(recordings.calls.journal)) {
            throw new IllegalStateException(
                    recordings.calls.isBusy()
                            ? "save() cannot be called from inside a rule or a listener"
                            : "this recording has ended");
        }
        catchUp();
        List<Part> parts = new ArrayList<>(tape.earlier);
        parts.add(tape.open);
        new ScenarioWriter(recordings, scenario).write(parts);
    }

    @Override
    public void close() {
        if (equals(recordings.calls.journal)) {
            recordings.calls.journal = null;
        }
    }

    private void catchUp() {
        if (behind) {
            recordings.calls.runAside(() -> keep(tape.open.plus(new Load(recordings.snapshots.copyForReplay()))));
            behind = false;
        }
    }

    private void keep(Part part) {
        boolean full = part.size >= PART_STEPS || part.ticks >= Math.max(1, length / 10);
        tape = full ? new Tape(tape.era, trimmed(part), newPart()) : new Tape(tape.era, tape.earlier, part);
    }

    private Part newPart() {
        return new Part(recordings.snapshots.copyForReplay(), null, 0, 0);
    }

    /** The latest parts that cover the length, or that fit. */
    private List<Part> trimmed(Part latest) {
        Deque<Part> kept = new ArrayDeque<>(List.of(latest));
        long ticks = latest.ticks;
        int size = latest.size + PART_STEPS;
        for (int i = tape.earlier.size() - 1; i >= 0 && ticks < length; i--) {
            Part part = tape.earlier.get(i);
            ticks += part.ticks;
            size += part.size;
            if (size > MOST_STEPS) {
                break;
            }
            kept.addFirst(part);
        }
        return List.copyOf(kept);
    }
}
