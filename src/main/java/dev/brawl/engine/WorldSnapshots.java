package dev.brawl.engine;

import dev.brawl.world.Snapshot;
import dev.brawl.world.Snapshots;
import java.io.InputStream;
import java.nio.file.Path;

/** Takes and restores snapshots. A saved game is read to its end before the world is touched. */
interface WorldSnapshots extends Snapshots {
    /** What messages call a save that has no file. */
    String UNNAMED = "saved game";

    Engine engine();

    @Override
    default Snapshot snapshot() {
        return engine().calls.get(() -> {
            engine().calls.requireOutermost("snapshot()");
            return WorldState.of(engine());
        });
    }

    @Override
    default void restore(Snapshot snapshot) {
        if (snapshot instanceof WorldState state && state.engine.equals(engine())) {
            engine().calls.runOutermost("restore()", state::restore);
        } else {
            restore(snapshot.toBytes());
        }
    }

    @Override
    default void restore(Path file) {
        load(file.toString(), SaveFormat.read(file));
    }

    @Override
    default void restore(InputStream stream) {
        restore(SaveFormat.read(UNNAMED, stream));
    }

    @Override
    default void restore(byte[] bytes) {
        load(UNNAMED, bytes);
    }

    private void load(String name, byte[] bytes) {
        restore(SaveReader.read(engine(), name, bytes));
    }
}
