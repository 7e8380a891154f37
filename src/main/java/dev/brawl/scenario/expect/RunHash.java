package dev.brawl.scenario.expect;

import dev.brawl.scenario.format.Step;
import dev.brawl.scenario.trace.WorldObserver;
import dev.brawl.world.Aspect;
import dev.brawl.world.Cue;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.RuleInfo;
import dev.brawl.world.Variables;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** A running hash of all that happens. It shows whether a second run of a scenario repeats the first. */
@RequiredArgsConstructor
public final class RunHash extends WorldObserver {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final List<Long> checkpoints = new ArrayList<>();
    private final @Nullable RunHash first;
    private long hash;
    private long lastCheckpoint;

    /** Whether the first run was the same up to the last step or tick. */
    boolean agrees() {
        int last = checkpoints.size() - 1;
        return first == null || (last < first.checkpoints.size() && first.checkpoints.get(last) == lastCheckpoint);
    }

    @Override
    public void stepStarted(Step step) {
        add(step.getIndex() + 1);
        ticked();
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
        if (aspect == Aspect.VARIABLES) {
            Variables holder = entity != null ? entity : world();
            holder.getVars().values().forEach(this::addValue);
        }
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
