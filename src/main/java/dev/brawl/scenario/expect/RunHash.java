package dev.brawl.scenario.expect;

import dev.brawl.scenario.format.Step;
import dev.brawl.scenario.trace.WorldObserver;
import dev.brawl.world.Aspect;
import dev.brawl.world.Cue;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.FactChange;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** A running hash of all that happens. It shows whether a second run of a scenario repeats the first. */
@RequiredArgsConstructor
public final class RunHash extends WorldObserver {
    /** The sizes of all kept states together. */
    private static final int MOST_KEPT = 5_000;

    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final List<Long> checkpoints = new ArrayList<>();

    /** The world before each of the first steps, to show how two runs differ. */
    final List<Snapshot> states = new ArrayList<>();

    /** The index of the last step that asks for the invariants. */
    private final int lastCheck;

    private final WorkBudget budget = new WorkBudget();
    private int kept;
    private int facts;
    private long hash;
    private long lastCheckpoint;

    /** Whether that run was the same up to the last step or tick. */
    boolean agreesWith(RunHash first) {
        int last = checkpoints.size() - 1;
        return last < 0 || (last < first.checkpoints.size() && first.checkpoints.get(last) == lastCheckpoint);
    }

    @Override
    public void stepStarted(Step step) {
        add(step.getIndex() + 1);
        if (kept < MOST_KEPT || step.getIndex() == lastCheck || (step.isExpect() && budget.allows(this::worldSize))) {
            add(Long.hashCode(world().checksum()));
        }
        if (kept < MOST_KEPT) {
            kept += worldSize() + 1;
            keepState();
        }
        ticked();
    }

    /** How many entities, variables and facts a snapshot would copy. */
    public int worldSize() {
        return facts
                + world().getVars().size()
                + world().getEntities().stream()
                        .mapToInt(entity -> 1 + entity.getVars().size())
                        .sum();
    }

    private void keepState() {
        try {
            states.add(world().snapshot());
        } catch (IllegalStateException refused) {
            // The run that rolls back says why.
            kept = MOST_KEPT;
        }
    }

    @Override
    public void ticked() {
        if (hash != lastCheckpoint) {
            lastCheckpoint = hash;
            checkpoints.add(hash);
        }
    }

    @Override
    public void eventStarted(Event event) {
        add(event.getClass().getName().hashCode() + event.getTick());
        addValue(event.getSelf());
    }

    @Override
    public void ruleStarted(RuleInfo rule, @Nullable Event event) {
        add(rule.name().hashCode());
    }

    @Override
    public void changed(@Nullable Entity entity, Aspect aspect) {
        add(aspect.ordinal());
        addValue(entity);
    }

    @Override
    public void variableChanged(@Nullable Entity entity, String name) {
        addValue((entity != null ? entity : world()).value(name));
    }

    @Override
    public void factChanged(FactChange change, Object fact) {
        facts = Math.max(0, facts + (change == FactChange.INSERTED ? 1 : change == FactChange.DELETED ? -1 : 0));
    }

    @Override
    public void cued(Cue cue) {
        add(cue.name().hashCode());
        cue.values().forEach(this::addValue);
    }

    /** Other objects are left out, since their hashes may differ between two runs that are the same. */
    private void addValue(@Nullable Object value) {
        if (value instanceof Entity entity) {
            add(Objects.hash(entity.getId(), entity.getHealth(), entity.getMp(), entity.getAnimation()));
            add(Objects.hash(entity.getX(), entity.getY(), entity.getZ()));
            add(Objects.hash(entity.getVelocityX(), entity.getVelocityY(), entity.getVelocityZ()));
        } else if (value instanceof Number || value instanceof String || value instanceof Boolean) {
            add(value.toString().hashCode());
        }
    }

    private void add(int value) {
        hash = (hash + value) * MULTIPLIER + 1;
    }
}
