package dev.brawl.engine.dispatch;

import dev.brawl.engine.state.Changes;
import dev.brawl.engine.state.Dice;
import dev.brawl.world.Event;
import dev.brawl.world.Tracer;
import dev.brawl.world.World;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** The engine as its dispatcher sees it. */
@RequiredArgsConstructor
public final class EngineContext implements DispatchContext {
    private final World world;
    private final Changes changes;
    private final Dice dice;
    private final Calls calls;
    private final Listeners listeners;

    @Override
    public World world() {
        return world;
    }

    @Override
    public @Nullable Tracer tracer() {
        return changes.tracer;
    }

    @Override
    public void notifyListeners(Event event) {
        listeners.tell(event);
    }

    @Override
    public int changes() {
        return changes.mask;
    }

    @Override
    public void setChanges(int mask) {
        changes.mask = mask;
    }

    @Override
    public void fail(RuntimeException failure) {
        calls.fail(failure);
    }

    @Override
    public boolean drawsDice(Runnable work) {
        return dice.isUsedBy(work);
    }

    @Override
    public void enter() {
        calls.enter();
    }

    @Override
    public void leave() {
        calls.leave();
    }

    @Override
    public boolean isBusy() {
        return calls.depth() > 0;
    }
}
