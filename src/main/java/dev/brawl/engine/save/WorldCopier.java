package dev.brawl.engine.save;

import static dev.brawl.engine.state.InnerProperties.EFFECTS;

import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.engine.motion.Scene;
import dev.brawl.engine.save.SavedWorld.Player;
import dev.brawl.engine.save.SavedWorld.Progress;
import dev.brawl.engine.save.WorldSnapshot.EntityCopy;
import dev.brawl.engine.state.ActiveEffect;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.PlayerSlot;
import dev.brawl.engine.state.PropertyStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;

/** Copies a world's data into a snapshot. It changes nothing. */
@RequiredArgsConstructor
final class WorldCopier {
    private final Level level;
    private final Dispatcher dispatcher;
    private final Scene scene;
    private final Checksum hasher = new Checksum();

    /** If it is to be exact, a value that no restore could put back is refused. */
    WorldSnapshot copy(boolean exact, SavedFacts facts, SortedMap<String, byte[]> carried) {
        List<Actor> found = new ArrayList<>(level.population.all());
        Set<Actor> removed = new HashSet<>();
        Consumer<Actor> onEntity = actor -> {
            if (!actor.exists() && actor.level.equals(level) && removed.add(actor)) {
                found.add(actor);
            }
        };
        Freezer freezer = new Freezer(
                dispatcher.declaredTypes(),
                onEntity,
                new IdentityHashMap<>(facts.facts().size()));
        List<@Nullable Object> factValues = new ArrayList<>(facts.facts().size());
        facts.facts().forEach(fact -> factValues.add(freezer.freeze(fact.object())));
        Map<String, Object> variables = freezer.freezeVariables(level.variables.copy(), "the world");
        freezer.freeze(level.getSmartBomber());
        level.players.all().forEach(freezer::freeze);
        Map<PlayerSlot, Integer> players = new HashMap<>();
        List<EntityCopy> entities = new ArrayList<>(found.size());
        for (int i = 0; i < found.size(); i++) {
            entities.add(copyEntity(found.get(i), freezer, players));
        }
        if (exact && freezer.refusal != null) {
            throw new IllegalStateException(freezer.refusal);
        }
        return new WorldSnapshot(
                level,
                scene.isHosted(),
                progress(),
                level.getSmartBomber(),
                variables,
                entities,
                level.timers.pending(),
                facts,
                factValues,
                freezer.cells,
                carried,
                null,
                null,
                hasher);
    }

    private Progress progress() {
        Map<String, Integer> numbers = new TreeMap<>();
        level.numbered.forEach((model, count) -> numbers.put(model, count.intValue()));
        return new Progress(
                level.now,
                level.spareNanos,
                level.dice.state,
                level.cameraX,
                level.cameraY,
                level.lastAttackId,
                level.spawned,
                level.bosses,
                level.texts,
                level.isCompleted(),
                numbers);
    }

    private static EntityCopy copyEntity(Actor actor, Freezer freezer, Map<PlayerSlot, Integer> players) {
        PropertyStore.Values values = actor.copyValues();
        for (Object value : values.objects()) {
            if (value instanceof Actor linked) {
                freezer.freeze(linked);
            }
        }
        for (ActiveEffect effect : Objects.requireNonNullElse(values.get(EFFECTS), List.<ActiveEffect>of())) {
            freezer.freeze(effect.source());
        }
        PlayerSlot player = actor.player;
        return new EntityCopy(
                actor,
                actor.exists() ? actor.slot() : -1,
                actor.leaving,
                values,
                freezer.freezeVariables(actor.variables.copy(), actor.getId()),
                player == null
                        ? null
                        : new Player(
                                players.computeIfAbsent(player, first -> players.size()),
                                player.index,
                                player.lives,
                                player.score,
                                freezer.freezeVariables(player.variables.copy(), "player " + player.index)));
    }
}
