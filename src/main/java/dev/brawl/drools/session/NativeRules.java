package dev.brawl.drools.session;

import dev.brawl.drools.pack.CompiledPack;
import java.util.List;

/** The native rules with their classes, which hold no state, so that all rule books can share them. */
public record NativeRules(CompiledPack pack, ClassLoader classes) {
    /** Classes are defined as they are needed. */
    public NativeRules(CompiledPack pack) {
        this(pack, new PackClassLoader(List.of(pack), NativeRules.class.getClassLoader()));
    }
}
