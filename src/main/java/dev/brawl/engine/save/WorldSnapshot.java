package dev.brawl.engine.save;

import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.PlayerSlot;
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
public record WorldSnapshot(
        Level source,
        boolean hosted,
        LevelCopy level,
        List<EntityCopy> entities,
        List<TimerQueue.Timer> timers,
        SavedFacts facts)
        implements Snapshot {
    /** What {@link Level} holds beside entities and timers. */
    public record LevelCopy(
            int now,
            long spareNanos,
            long dice,
            float cameraX,
            float cameraY,
            int lastAttackId,
            int spawned,
            int bosses,
            int texts,
            boolean completed,
            @Nullable Actor smartBomber,
            Map<String, Integer> numbered,
            Map<String, Object> variables) {}

    /** One entity. Its slot is -1 if it has been removed, and its lives and score are those that its player had. */
    public record EntityCopy(
            Actor actor,
            int slot,
            boolean leaving,
            PropertyStore.Values values,
            Map<String, Object> variables,
            @Nullable PlayerSlot player,
            int lives,
            int score) {}

    @Override
    public int getTick() {
        return level.now;
    }

    @Override
    public byte[] toBytes() {
        return SaveFile.write(this);
    }
}
