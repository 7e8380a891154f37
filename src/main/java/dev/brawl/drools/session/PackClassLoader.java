package dev.brawl.drools.session;

import dev.brawl.drools.bridge.RuleBase;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.engine.dispatch.DeclaredTypes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Defines the classes of some packs. They are unloaded when this loader is freed. */
final class PackClassLoader extends ClassLoader implements DeclaredTypes {
    private final Map<String, byte[]> classes = new HashMap<>();

    PackClassLoader(List<CompiledPack> packs, ClassLoader parent) {
        super(parent);
        for (CompiledPack pack : packs) {
            classes.putAll(pack.classes());
        }
    }

    @Override
    public boolean isDeclared(Class<?> type) {
        return type.getClassLoader() == this && RuleBase.isDeclaredType(type);
    }

    @Override
    public @Nullable Class<?> find(String name) {
        Class<?> type = ownClass(name);
        return type != null && isDeclared(type) ? type : null;
    }

    /** The class of this name, if one of its packs has it. */
    private synchronized @Nullable Class<?> ownClass(String name) {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
            return null;
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    /** Its own classes come first, which saves a search of the class path for each. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> own = ownClass(name);
        return own != null ? own : getParent().loadClass(name);
    }
}
