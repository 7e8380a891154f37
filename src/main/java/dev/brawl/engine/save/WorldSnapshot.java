package dev.brawl.engine.save;

import dev.brawl.engine.dispatch.Replays;
import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.PropertyStore;
import dev.brawl.engine.state.TimerQueue;
import dev.brawl.world.Snapshot;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import lombok.With;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a world's data, whose links lead to the real entities.
 *
 * @param source the world that it can be restored to; only its models and its identity count
 * @param hosted whether a game moves that world's entities
 * @param entities the existing entities in slot order, then the removed ones that something still refers to
 * @param factValues for each fact, its cell or its value
 * @param cells the content of every changeable object in the variables and the facts
 * @param carried the game's own state, by name
 * @param heard its place in what the listeners have heard; null for a saved game
 * @param recorded its place in the recording, if there was one
 */
@With
record WorldSnapshot(
        Level source,
        boolean hosted,
        SavedWorld.Progress progress,
        @Nullable Actor smartBomber,
        Map<String, Object> variables,
        List<EntityCopy> entities,
        List<TimerQueue.Timer> timers,
        SavedFacts facts,
        List<@Nullable Object> factValues,
        List<Cell> cells,
        SortedMap<String, byte[]> carried,
        Replays.@Nullable Position heard,
        @Nullable Object recorded,
        Checksum hasher)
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
    public long checksum() {
        return hasher.of(this);
    }

    @Override
    public List<String> differencesTo(Snapshot other) {
        if (other instanceof WorldSnapshot own) {
            return StateText.differences(this, own);
        }
        throw new IllegalArgumentException("that snapshot was not taken of a world");
    }

    /** The matches, with each fact's index in place of its id. The game's own facts count from -1 down. */
    List<SavedFacts.Match> matchesByPlace() {
        if (facts.matches().isEmpty()) {
            return List.of();
        }
        long[] own = facts.facts().stream().mapToLong(SavedFacts.Fact::id).toArray();
        List<Long> hosts = Objects.requireNonNullElse(facts.hostFacts(), List.of());
        return facts.matches().stream()
                .map(match -> match.renumbered(id -> {
                    int place = Arrays.binarySearch(own, id);
                    return place >= 0 ? place : -1 - Collections.binarySearch(hosts, id);
                }))
                .toList();
    }

    @Override
    public String toString() {
        return "a snapshot at tick " + getTick();
    }

    @Override
    public byte[] toBytes() {
        return SaveFile.write(this);
    }
}
