package dev.brawl.engine;

import dev.brawl.world.Aspect;
import dev.brawl.world.Event;
import dev.brawl.world.Tracer;
import dev.brawl.world.World;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The engine as its dispatcher sees it. */
@RequiredArgsConstructor
final class RuleAccess implements DispatchContext {
    private final Engine engine;
    private int changes;

    void note(Aspect aspect) {
        changes |= aspect.bit();
    }

    @Override
    public World world() {
        return engine;
    }

    @Override
    public @Nullable Tracer tracer() {
        return engine.tracer();
    }

    @Override
    public void notifyListeners(Event event) {
        engine.listeners.tell(event);
    }

    @Override
    public int changes() {
        return changes;
    }

    @Override
    public void setChanges(int mask) {
        changes = mask;
    }

    @Override
    public void fail(RuntimeException failure) {
        engine.calls.fail(failure);
    }

    @Override
    public boolean drawsDice(Runnable look) {
        return engine.level.dice.isUsedBy(look);
    }

    @Override
    public void enter() {
        engine.calls.enter();
    }

    @Override
    public void leave() {
        engine.calls.leave();
    }

    @Override
    public boolean isBusy() {
        return engine.calls.depth() > 0;
    }
}
