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
    sealed interface Deed {}

    record Command(@Nullable Object subject, String command, List<@Nullable Object> arguments) implements Deed {}

    record Wait(int count) implements Deed {}

    /** The world becomes this, for a reason that no call can repeat. */
    record Jump(Snapshot state) implements Deed {}

    /** This rule has failed in the deed before. */
    record Failure(String rule) implements Deed {}

    private record Link(Deed deed, @Nullable Link earlier) {}

    record Part(Snapshot start, @Nullable Link last, int ticks, int steps) {
        List<Deed> deeds() {
            List<Deed> deeds = new ArrayList<>();
            for (Link link = last; link != null; link = link.earlier) {
                deeds.add(link.deed);
            }
            Collections.reverse(deeds);
            return deeds;
        }

        private Part plus(Deed deed) {
            if (deed instanceof Wait && last != null && last.deed instanceof Wait earlier) {
                return new Part(start, new Link(new Wait(earlier.count + 1), last.earlier), ticks + 1, steps);
            }
            return new Part(
                    start,
                    new Link(deed, last),
                    ticks + (deed instanceof Wait ? 1 : 0),
                    steps + (deed instanceof Jump ? STATE_STEPS : 1));
        }
    }

    /** The era tells this recording, under its present rules, from any other. */
    private record Tape(Object era, List<Part> earlier, Part open) {}

    private final Recordings world;
    private final long length;
    private Tape tape;

    // What is known of the call under way.
    private @Nullable Deed deed;
    private boolean disturbed;

    Recorder(Recordings world, long ticks) {
        this.world = world;
        this.length = ticks;
        tape = new Tape(new Object(), List.of(), newPart());
    }

    @Override
    public void called(@Nullable Object subject, String command, @Nullable Object[] arguments) {
        if (command.equals("tick")) {
            deed = new Wait(1);
        } else if (command.equals("advance")) {
            // Its ticks are noted one by one. What is left of it only lets waiting rules fire.
            deed = world.dispatcher.hasRulesDue() ? new Command(null, command, List.of(Duration.ZERO)) : null;
        } else {
            List<@Nullable Object> kept = CallJson.keep(command, arguments);
            deed = kept == null ? null : new Command(subject, command, kept);
            disturbed |= kept == null && !command.equals("cue");
        }
    }

    @Override
    public void disturbed() {
        disturbed = true;
    }

    @Override
    public void ended(@Nullable RuntimeException failure) {
        RuleInfo rule = failure instanceof RuleException broken && !disturbed ? broken.getRule() : null;
        Part part = tape.open;
        if (deed != null && (failure == null || rule != null)) {
            part = rule == null ? part.plus(deed) : part.plus(deed).plus(new Failure(rule.name()));
        } else {
            disturbed |= deed != null;
        }
        if (disturbed) {
            part = part.plus(new Jump(world.snapshots.copyForReplay()));
        }
        if (deed != null || disturbed) {
            boolean full = part.steps >= PART_STEPS || part.ticks >= Math.max(1, length / 10);
            tape = full ? new Tape(tape.era, trimmed(part), newPart()) : new Tape(tape.era, tape.earlier, part);
        }
        deed = null;
        disturbed = false;
    }

    @Override
    public Object place() {
        return tape;
    }

    @Override
    public void restored(@Nullable Object place) {
        if (place instanceof Tape earlier && earlier.era.equals(tape.era)) {
            tape = earlier;
            // The game's own facts are not rolled back, and rules are due for any that it has inserted since.
            disturbed |= world.dispatcher.hasRulesDue();
        } else {
            disturbed = true;
        }
    }

    @Override
    public void reloaded() {
        tape = new Tape(new Object(), List.of(), newPart());
    }

    @Override
    public void save(Path scenario) {
        if (world.calls.isBusy() || !equals(world.calls.journal)) {
            throw new IllegalStateException(
                    world.calls.isBusy()
                            ? "save() cannot be called from inside a rule or a listener"
                            : "this recording has ended");
        }
        List<Part> parts = new ArrayList<>(tape.earlier);
        parts.add(tape.open);
        new ScenarioWriter(world, scenario).write(parts);
    }

    @Override
    public void close() {
        if (equals(world.calls.journal)) {
            world.calls.journal = null;
        }
    }

    private Part newPart() {
        return new Part(world.snapshots.copyForReplay(), null, 0, 0);
    }

    /** The latest parts that cover the length, or that fit. */
    private List<Part> trimmed(Part latest) {
        Deque<Part> kept = new ArrayDeque<>(List.of(latest));
        long ticks = latest.ticks;
        int steps = latest.steps + PART_STEPS;
        for (int i = tape.earlier.size() - 1; i >= 0 && ticks < length; i--) {
            Part part = tape.earlier.get(i);
            ticks += part.ticks;
            steps += part.steps;
            if (steps > MOST_STEPS) {
                break;
            }
            kept.addFirst(part);
        }
        return List.copyOf(kept);
    }
}
