package dev.brawl.drools.session;

import dev.brawl.drools.pack.CompiledPack;
import java.util.List;
import org.drools.model.Model;

/** The native rules with their classes, which hold no state, so that all rule books can share them. */
public final class NativeRules {
    final CompiledPack pack;
    private final PackClassLoader classes;

    /** Classes are defined as they are needed. */
    public NativeRules(CompiledPack pack) {
        this.pack = pack;
        this.classes = new PackClassLoader(List.of(pack), NativeRules.class.getClassLoader());
    }

    Model newModel() {
        return classes.newModel(pack);
    }
}
