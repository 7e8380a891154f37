package dev.brawl.engine.save;

import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.PropertyStore;
import dev.brawl.engine.state.TimerQueue;
import dev.brawl.world.Snapshot;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a world's data, whose links lead to the real entities.
 *
 * @param source the world that it can be restored to; only its models and its identity count
 * @param hosted whether a game moves that world's entities
 * @param entities the existing entities in slot order, then the removed ones that something still refers to
 */
record WorldSnapshot(
        Level source,
        boolean hosted,
        SavedWorld.Progress progress,
        @Nullable Actor smartBomber,
        Map<String, Object> variables,
        List<EntityCopy> entities,
        List<TimerQueue.Timer> timers,
        SavedFacts facts)
        implements Snapshot {
    /** One entity. Its slot is -1 if it has been removed. */
    record EntityCopy(
            Actor actor,
            int slot,
            boolean leaving,
            PropertyStore.Values values,
            Map<String, Object> variables,
            SavedWorld.@Nullable Player player) {}

    @Override
    public int getTick() {
        return progress.tick();
    }

    @Override
    public byte[] toBytes() {
        return SaveFile.write(this);
    }
}
