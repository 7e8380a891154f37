package dev.brawl.engine.save;

import static dev.brawl.engine.state.InnerProperties.EFFECTS;

import dev.brawl.engine.dispatch.Calls;
import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.engine.motion.Scene;
import dev.brawl.engine.save.WorldSnapshot.EntityCopy;
import dev.brawl.engine.save.WorldSnapshot.LevelCopy;
import dev.brawl.engine.state.ActiveEffect;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.engine.state.Links;
import dev.brawl.engine.state.Population;
import dev.brawl.engine.state.PropertyStore;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Snapshots;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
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
        Consumer<Actor> reach = actor -> {
            if (!actor.exists() && actor.level.equals(level) && removed.add(actor)) {
                found.add(actor);
            }
        };
        ValueCopier copier = new ValueCopier(reach);
        LevelCopy levelCopy = copyLevel(copier);
        SavedFacts facts = dispatcher.saveFacts();
        // These are copies already, but the removed entities in them have yet to be found.
        facts.facts().forEach(fact -> copier.copyOf(fact.fields()));
        List<EntityCopy> entities = new ArrayList<>(found.size());
        for (int i = 0; i < found.size(); i++) {
            entities.add(copyEntity(found.get(i), copier, reach));
        }
        return new WorldSnapshot(level, scene.isHosted(), levelCopy, entities, level.timers.pending(), facts);
    }

    private LevelCopy copyLevel(ValueCopier copier) {
        return new LevelCopy(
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
                level.getSmartBomber(),
                new TreeMap<>(level.numbered),
                copier.copyVariables(level.variables.copy()));
    }

    private static EntityCopy copyEntity(Actor actor, ValueCopier copier, Consumer<Actor> reach) {
        PropertyStore.Values values = actor.copyValues();
        for (Object value : values.objects()) {
            if (value instanceof Actor linked) {
                reach.accept(linked);
            }
        }
        for (ActiveEffect effect : Objects.requireNonNullElse(values.get(EFFECTS), List.<ActiveEffect>of())) {
            copier.copyOf(effect.source());
        }
        return new EntityCopy(
                actor,
                actor.exists() ? actor.slot() : -1,
                actor.leaving,
                values,
                copier.copyVariables(actor.variables.copy()),
                actor.player,
                actor.getLives(),
                actor.getScore());
    }

    private void restoreWorld(WorldSnapshot snapshot) {
        Population population = level.population;
        List<Actor> before = population.all();
        population.clear();
        ValueCopier copier = new ValueCopier(actor -> {});
        restoreLevel(snapshot.level(), copier);
        snapshot.entities().forEach(entity -> restoreEntity(entity, copier));
        population.all().forEach(Links::rejoin);
        List<Actor> gone = before.stream().filter(actor -> !actor.exists()).toList();
        gone.forEach(Links::cutOff);
        level.timers.restore(snapshot.timers());
        dispatcher.restoreFacts(snapshot.facts());
        scene.restored(gone, population.all());
    }

    private void restoreLevel(LevelCopy copy, ValueCopier copier) {
        level.now = copy.now();
        level.spareNanos = copy.spareNanos();
        level.dice.state = copy.dice();
        level.cameraX = copy.cameraX();
        level.cameraY = copy.cameraY();
        level.lastAttackId = copy.lastAttackId();
        level.spawned = copy.spawned();
        level.bosses = copy.bosses();
        level.texts = copy.texts();
        level.setCompleted(copy.completed());
        level.setSmartBomber(copy.smartBomber());
        level.numbered.clear();
        level.numbered.putAll(copy.numbered());
        level.variables.restore(copier.copyVariables(copy.variables()));
    }

    private void restoreEntity(EntityCopy copy, ValueCopier copier) {
        Actor actor = copy.actor();
        actor.restoreValues(copy.values());
        actor.variables.restore(copier.copyVariables(copy.variables()));
        actor.leaving = copy.leaving();
        actor.player = copy.player();
        if (actor.player != null) {
            actor.player.lives = copy.lives();
            actor.player.score = copy.score();
        }
        if (copy.slot() >= 0) {
            level.population.addAt(actor, copy.slot());
        }
    }
}
