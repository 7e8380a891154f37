package dev.brawl.engine.save;

import dev.brawl.engine.dispatch.Calls;
import dev.brawl.engine.dispatch.DeclaredTypes;
import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.engine.dispatch.Listeners;
import dev.brawl.engine.dispatch.Replays;
import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.engine.motion.Scene;
import dev.brawl.engine.save.WorldSnapshot.EntityCopy;
import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import dev.brawl.world.Entity;
import dev.brawl.world.Restoration;
import dev.brawl.world.Snapshot;
import dev.brawl.world.Snapshots;
import dev.brawl.world.Subscription;
import dev.brawl.world.World;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.lang3.Validate;

/**
 * Answers a world's calls about snapshots and saved games, and tells the game of each restore. A saved game is read to
 * its end before the world is touched.
 */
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
    private final WorldCopier copier;
    private final WorldRestorer restorer;
    private final SortedMap<String, Carrier> carriers = new TreeMap<>();

    private record Carrier(Supplier<byte[]> save, Consumer<byte[]> restore) {}

    public SnapshotKeeper(
            World world,
            Level level,
            Calls calls,
            Listeners listeners,
            Replays replays,
            Dispatcher dispatcher,
            Scene scene,
            Actor.Factory actors) {
        this.world = world;
        this.level = level;
        this.calls = calls;
        this.listeners = listeners;
        this.replays = replays;
        this.dispatcher = dispatcher;
        this.scene = scene;
        this.actors = actors;
        copier = new WorldCopier(level, dispatcher, scene);
        restorer = new WorldRestorer(level, dispatcher, scene);
    }

    @Override
    public Snapshot snapshot() {
        return read(
                "snapshot()",
                () -> copier.copy(true, dispatcher.saveFacts(), carried())
                        .withHeard(replays.position())
                        .withRecorded(calls.journal == null ? null : calls.journal.place()));
    }

    @Override
    public long checksum() {
        return read("checksum()", () -> copier.copy(false, dispatcher.saveFacts(), carried()))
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
        calls.runAside(() -> Validate.isTrue(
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
        calls.runAside(() -> {
            WorldSnapshot snapshot = copier.copy(false, dispatcher.saveFacts(), new TreeMap<>());
            Thawer thawer = new Thawer(snapshot.cells(), types);
            handOver.run();
            if (restorer.restore(snapshot, thawer, !scene.isHosted())) {
                calls.releaseRules();
            }
            if (calls.journal != null) {
                calls.journal.reloaded();
            }
        });
    }

    /**
     * A snapshot for a replay. No game will be there to insert its facts, so this keeps those that can be saved. No
     * event may be under way.
     */
    public Snapshot copyForReplay() {
        SavedFacts facts =
                dispatcher.saveFacts(fact -> Freezer.isPlain(fact) || ValueType.BY_CLASS.containsKey(fact.getClass()));
        return copier.copy(false, facts, new TreeMap<>());
    }

    /** The snapshot as a saved game. It gets the world's present fraction of a tick, which a replay never changes. */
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
            restorer.restore(snapshot, thawer, true);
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
}
