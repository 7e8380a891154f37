package dev.brawl.engine.save;

import dev.brawl.engine.state.Actor;
import dev.brawl.engine.state.Level;
import java.io.InputStream;
import java.nio.file.Path;

final class SaveFile {
    static byte[] write(WorldSnapshot snapshot) {
        throw new UnsupportedOperationException();
    }

    static byte[] bytesOf(Path file) {
        throw new UnsupportedOperationException();
    }

    static byte[] bytesOf(String name, InputStream stream) {
        throw new UnsupportedOperationException();
    }

    static WorldSnapshot read(String name, byte[] bytes, Level level, boolean hosted, Actor.Factory actors) {
        throw new UnsupportedOperationException();
    }
}
