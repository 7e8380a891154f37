package dev.brawl.engine.save;

import static dev.brawl.engine.state.InnerProperties.EFFECTS;

import dev.brawl.engine.dispatch.Calls;
import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.engine.motion.Scene;
import dev.brawl.engine.save.SavedWorld.Player;
import dev.brawl.engine.save.SavedWorld.Progress;
import dev.brawl.engine.save.WorldSnapshot.EntityCopy;
import dev.brawl.engine.state.ActiveEffect;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.Links;
import dev.brawl.engine.state.PlayerSlot;
import dev.brawl.engine.state.Population;
import dev.brawl.engine.state.PropertyStore;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Snapshots;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import lombok.RequiredArgsConstructor;

/** Takes and restores snapshots. A saved game is read to its end before the world is touched. */
@RequiredArgsConstructor
public final class SnapshotKeeper implements Snapshots {
    /** What messages call a save that has no file. */
    private static final String UNNAMED = "saved game";

    private final Level level;
    private final Calls calls;
    private final Dispatcher dispatcher;
    private final Scene scene;
    private final Actor.Factory actors;

    @Override
    public Snapshot snapshot() {
        return calls.get(() -> {
            calls.requireOutermost("snapshot()");
            return copyWorld();
        });
    }

    @Override
    public void restore(Snapshot snapshot) {
        if (snapshot instanceof WorldSnapshot own && own.source().equals(level)) {
            calls.skipStart();
            calls.runOutermost("restore()", () -> restoreWorld(own));
        } else {
            restore(snapshot.toBytes());
        }
    }

    @Override
    public void restore(Path file) {
        load(file.toString(), SaveFile.bytesOf(file));
    }

    @Override
    public void restore(InputStream stream) {
        restore(SaveFile.bytesOf(UNNAMED, stream));
    }

    @Override
    public void restore(byte[] bytes) {
        load(UNNAMED, bytes);
    }

    private void load(String name, byte[] bytes) {
        restore(SaveFile.read(name, bytes, level, scene.isHosted(), actors));
    }

    private WorldSnapshot copyWorld() {
        List<Actor> found = new ArrayList<>(level.population.all());
        Set<Actor> removed = new HashSet<>();
        ValueCopier copier = new ValueCopier(actor -> {
            if (!actor.exists() && actor.level.equals(level) && removed.add(actor)) {
                found.add(actor);
            }
        });
        Map<String, Object> variables = copier.copyVariables(level.variables.copy());
        copier.copyOf(level.getSmartBomber());
        level.players.all().forEach(copier::copyOf);
        SavedFacts facts = dispatcher.saveFacts();
        // These are copies already, but the removed entities in them have yet to be found.
        facts.facts().forEach(fact -> copier.copyOf(fact.fields()));
        Map<PlayerSlot, Integer> players = new HashMap<>();
        List<EntityCopy> entities = new ArrayList<>(found.size());
        for (int i = 0; i < found.size(); i++) {
            entities.add(copyEntity(found.get(i), copier, players));
        }
        return new WorldSnapshot(
                level,
                scene.isHosted(),
                progress(),
                level.getSmartBomber(),
                variables,
                entities,
                level.timers.pending(),
                facts);
    }

    private Progress progress() {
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
                new TreeMap<>(level.numbered));
    }

    private static EntityCopy copyEntity(Actor actor, ValueCopier copier, Map<PlayerSlot, Integer> players) {
        PropertyStore.Values values = actor.copyValues();
        for (Object value : values.objects()) {
            if (value instanceof Actor linked) {
                copier.copyOf(linked);
            }
        }
        for (ActiveEffect effect : Objects.requireNonNullElse(values.get(EFFECTS), List.<ActiveEffect>of())) {
            copier.copyOf(effect.source());
        }
        PlayerSlot player = actor.player;
        return new EntityCopy(
                actor,
                actor.exists() ? actor.slot() : -1,
                actor.leaving,
                values,
                copier.copyVariables(actor.variables.copy()),
                player == null
                        ? null
                        : new Player(
                                players.computeIfAbsent(player, first -> players.size()),
                                player.index,
                                player.lives,
                                player.score,
                                copier.copyVariables(player.variables.copy())));
    }

    private void restoreWorld(WorldSnapshot snapshot) {
        Population population = level.population;
        List<Actor> before = population.all();
        population.clear();
        ValueCopier copier = new ValueCopier(actor -> {});
        restoreProgress(snapshot.progress());
        level.setSmartBomber(snapshot.smartBomber());
        level.variables.restore(copier.copyVariables(snapshot.variables()));
        Map<Integer, PlayerSlot> players = new HashMap<>();
        snapshot.entities().forEach(entity -> restoreEntity(entity, copier, players));
        level.players.restore(snapshot.entities().stream().map(EntityCopy::actor));
        population.all().forEach(Links::rejoin);
        List<Actor> gone = before.stream().filter(actor -> !actor.exists()).toList();
        gone.forEach(Links::cutOff);
        level.ground.solids.rebuild(before, population.all());
        level.timers.restore(snapshot.timers());
        dispatcher.restoreFacts(snapshot.facts());
        scene.restored(gone, population.all());
    }

    private void restoreProgress(Progress copy) {
        level.now = copy.tick();
        level.spareNanos = copy.spareNanos();
        level.dice.state = copy.dice();
        level.cameraX = (float) copy.cameraX();
        level.cameraY = (float) copy.cameraY();
        level.lastAttackId = copy.lastAttackId();
        level.spawned = copy.spawned();
        level.bosses = copy.bosses();
        level.texts = copy.texts();
        level.setCompleted(copy.completed());
        level.numbered.clear();
        level.numbered.putAll(copy.numbered());
    }

    private void restoreEntity(EntityCopy copy, ValueCopier copier, Map<Integer, PlayerSlot> players) {
        Actor actor = copy.actor();
        actor.restoreValues(copy.values());
        actor.variables.restore(copier.copyVariables(copy.variables()));
        actor.leaving = copy.leaving();
        Player player = copy.player();
        actor.player = player == null
                ? null
                : players.computeIfAbsent(player.number(), first -> slotOf(actor, player, copier));
        if (copy.slot() >= 0) {
            level.population.addAt(actor, copy.slot());
        }
    }

    /** An entity keeps the slot that it has, since a game may hold on to its variables. */
    private static PlayerSlot slotOf(Actor actor, Player saved, ValueCopier copier) {
        PlayerSlot slot = actor.player != null ? actor.player : new PlayerSlot(Objects.requireNonNull(saved.index()));
        slot.lives = saved.lives();
        slot.score = saved.score();
        slot.variables.restore(copier.copyVariables(saved.variablesOrNone()));
        return slot;
    }
}
