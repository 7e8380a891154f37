package dev.brawl.engine.save;

import static dev.brawl.engine.state.InnerProperties.EFFECTS;

import dev.brawl.engine.dispatch.Calls;
import dev.brawl.engine.dispatch.DeclaredTypes;
import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.engine.dispatch.Listeners;
import dev.brawl.engine.dispatch.Replays;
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
import dev.brawl.world.Entity;
import dev.brawl.world.Restoration;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Snapshots;
import dev.brawl.world.Subscription;
import dev.brawl.world.World;
import java.io.InputStream;
import java.nio.file.Path;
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
import java.util.function.Supplier;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.Validate;
import org.apache.commons.lang3.mutable.MutableInt;
import org.jspecify.annotations.Nullable;

/** Takes and restores snapshots. A saved game is read to its end before the world is touched. */
@RequiredArgsConstructor
public final class SnapshotKeeper implements Snapshots {
    /** What messages call a save that has no file. */
    private static final String UNNAMED = "saved game";

    private final World world;
    private final Level level;
    private final Calls calls;
    private final Listeners listeners;
    private final Replays replays;
    private final Dispatcher dispatcher;
    private final Scene scene;
    private final Actor.Factory actors;

    private final Checksum hasher = new Checksum();
    private final SortedMap<String, Carrier> carriers = new TreeMap<>();

    private record Carrier(Supplier<byte[]> save, Consumer<byte[]> restore) {}

    @Override
    public Snapshot snapshot() {
        return read(
                "snapshot()",
                () -> copyWorld(true, dispatcher.saveFacts(), carried())
                        .withHeard(replays.position())
                        .withRecorded(calls.journal == null ? null : calls.journal.place()));
    }

    @Override
    public long checksum() {
        return read("checksum()", () -> copyWorld(false, dispatcher.saveFacts(), carried()))
                .checksum();
    }

    @Override
    public void restore(Snapshot snapshot) {
        if (snapshot instanceof WorldSnapshot own && own.source().equals(level)) {
            replace(own, () -> new Thawer(own.cells(), dispatcher.declaredTypes()));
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

    @Override
    public Subscription onRestore(Consumer<Restoration> listener) {
        return listeners.add(Restoration.class, listener);
    }

    @Override
    public Subscription carry(String name, Supplier<byte[]> save, Consumer<byte[]> restore) {
        Carrier carrier = new Carrier(save, restore);
        calls.watch(() -> Validate.isTrue(
                carriers.putIfAbsent(name, carrier) == null, "snapshots carry a part named \"%s\" already", name));
        return () -> carriers.remove(name, carrier);
    }

    @Override
    public boolean replaying() {
        return replays.isReplaying();
    }

    @Override
    public boolean repeated() {
        return replays.repeated;
    }

    /**
     * Carries the world over to other rules.
     *
     * @param types those that the new rules declare
     * @param handOver tells the dispatcher of those rules, once nothing can be refused any more
     */
    public void reload(DeclaredTypes types, Runnable handOver) {
        if (calls.isBusy()) {
            throw new IllegalStateException(
                    "rules cannot be reloaded from inside a rule or listener; do it between calls");
        }
        calls.watch(() -> {
            WorldSnapshot snapshot = copyWorld(false, dispatcher.saveFacts(), new TreeMap<>());
            Thawer thawer = new Thawer(snapshot.cells(), types);
            handOver.run();
            if (restoreWorld(snapshot, thawer, !scene.isHosted())) {
                calls.releaseRules();
            }
            if (calls.journal != null) {
                calls.journal.reloaded();
            }
        });
    }

    /** A snapshot for a replay, which has no game: so it holds those of the game's facts that a save can. No event may be under way. */
    public Snapshot copyForReplay() {
        SavedFacts facts =
                dispatcher.saveFacts(fact -> Freezer.isPlain(fact) || ValueType.BY_CLASS.containsKey(fact.getClass()));
        return copyWorld(false, facts, new TreeMap<>());
    }

    /** Its saved game, with the time that the world has to spare now. A replay runs whole ticks, and so keeps that. */
    public byte[] bytesForReplay(Snapshot snapshot) {
        WorldSnapshot own = (WorldSnapshot) snapshot;
        return own.withProgress(own.progress().withSpareNanos(level.spareNanos)).toBytes();
    }

    /** Looking at a world must not change its run, so matches that are waiting go on waiting. */
    private WorldSnapshot read(String what, Supplier<WorldSnapshot> copy) {
        calls.noteAside();
        return calls.get(() -> {
            calls.requireOutermost(what);
            calls.holdRules();
            return copy.get();
        });
    }

    private SortedMap<String, byte[]> carried() {
        SortedMap<String, byte[]> carried = new TreeMap<>();
        carriers.forEach((name, carrier) -> carried.put(name, carrier.save.get().clone()));
        return carried;
    }

    private void load(String name, byte[] bytes) {
        DeclaredTypes types = dispatcher.declaredTypes();
        Map.Entry<WorldSnapshot, Thawer> loaded = SaveFile.read(name, bytes, saved -> {
            WorldSnapshot snapshot = new SnapshotCodec(level).read(saved, scene.isHosted(), actors, types);
            Thawer thawer = new Thawer(snapshot.cells(), types);
            thawer.fill();
            return Map.entry(snapshot, thawer);
        });
        replace(loaded.getKey(), loaded::getValue);
    }

    private void replace(WorldSnapshot snapshot, Supplier<Thawer> objects) {
        calls.skipStart();
        calls.noteAside();
        calls.runOutermost("restore()", () -> {
            // The releases that wrote the older formats fired the waiting matches as they loaded.
            if (snapshot.facts().rules() != null || snapshot.facts().halted()) {
                calls.holdRules();
            }
            Thawer thawer = objects.get();
            List<Actor> before = level.population.all();
            List<Entity> returned = snapshot.entities().stream()
                    .filter(copy -> copy.slot() >= 0 && !copy.actor().exists())
                    .<Entity>map(EntityCopy::actor)
                    .toList();
            replays.rollBack(snapshot.heard());
            restoreWorld(snapshot, thawer, true);
            if (calls.journal != null) {
                calls.journal.restored(snapshot.recorded());
            }
            if (level.changes.tracer != null) {
                level.changes.tracer.attached(world);
            }
            snapshot.carried().forEach(this::handBack);
            listeners.tell(new Restoration(
                    before.stream()
                            .filter(actor -> !actor.exists())
                            .<Entity>map(actor -> actor)
                            .toList(),
                    returned));
        });
    }

    private void handBack(String name, byte[] bytes) {
        Carrier carrier = carriers.get(name);
        try {
            if (carrier != null) {
                carrier.restore.accept(bytes.clone());
            }
        } catch (RuntimeException failure) {
            calls.fail(failure);
        }
    }

    /** If it is to be exact, a value that no restore could put back is refused. */
    private WorldSnapshot copyWorld(boolean exact, SavedFacts facts, SortedMap<String, byte[]> carried) {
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

    /** Returns whether a rule that is new to the snapshot has a match. */
    private boolean restoreWorld(WorldSnapshot snapshot, Thawer thawer, boolean tellScene) {
        Population population = level.population;
        List<Actor> before = population.all();
        level.clear();
        restoreProgress(snapshot.progress());
        level.setSmartBomber(snapshot.smartBomber());
        Map<Integer, PlayerSlot> players = new HashMap<>();
        snapshot.entities().forEach(entity -> restoreEntity(entity, players));
        level.players.restore(snapshot.entities().stream().map(EntityCopy::actor));
        population.all().forEach(Links::rejoin);
        List<Actor> gone = before.stream().filter(actor -> !actor.exists()).toList();
        gone.forEach(Links::cutOff);
        level.ground.solids.rebuild(before, population.all());
        level.timers.restore(snapshot.timers());
        // A sorted collection may compare entities, so they come first.
        thawer.fill();
        level.variables.restore(thawer.variablesOf(snapshot.variables()));
        level.mentions.clear();
        snapshot.entities().forEach(entity -> restoreVariables(entity, thawer));
        boolean hasNewMatches = restoreFacts(snapshot, thawer);
        // Conditions may have drawn numbers while they were tested again.
        level.dice.state = snapshot.progress().dice();
        if (tellScene) {
            scene.restored(gone, population.all());
        }
        return hasNewMatches;
    }

    private boolean restoreFacts(WorldSnapshot snapshot, Thawer thawer) {
        List<@Nullable Object> values = snapshot.factValues();
        List<SavedFacts.Fact> facts = new ArrayList<>(values.size());
        for (SavedFacts.Fact fact : snapshot.facts().facts()) {
            facts.add(fact.withObject(thawer.valueOf(values.get(facts.size()))));
        }
        return dispatcher.restoreFacts(snapshot.facts().withFacts(facts), i -> thawer.hasChanged(values.get(i)));
    }

    private static void restoreVariables(EntityCopy copy, Thawer thawer) {
        copy.actor().variables.restore(thawer.variablesOf(copy.variables()));
        if (copy.player() != null && copy.actor().player != null) {
            copy.actor()
                    .player
                    .variables
                    .restore(thawer.variablesOf(copy.player().variablesOrNone()));
        }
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
        copy.numbered().forEach((model, count) -> level.numbered.put(model, new MutableInt(count)));
    }

    private void restoreEntity(EntityCopy copy, Map<Integer, PlayerSlot> players) {
        Actor actor = copy.actor();
        actor.restoreValues(copy.values());
        actor.leaving = copy.leaving();
        Player player = copy.player();
        actor.player = player == null ? null : players.computeIfAbsent(player.number(), first -> slotOf(actor, player));
        if (copy.slot() >= 0) {
            level.population.addAt(actor, copy.slot());
        }
    }

    /** An entity keeps the slot that it has, since a game may hold on to its variables. */
    private static PlayerSlot slotOf(Actor actor, Player saved) {
        PlayerSlot slot = actor.player != null ? actor.player : new PlayerSlot(Objects.requireNonNull(saved.index()));
        slot.lives = saved.lives();
        slot.score = saved.score();
        return slot;
    }
}
