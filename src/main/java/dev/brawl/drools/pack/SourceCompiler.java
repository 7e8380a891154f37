package dev.brawl.drools.pack;

import dev.brawl.model.BadInputException;
import java.util.List;

/** The compiler as its callers see it. It may come from a class loader of its own, so they cannot name its class. */
public interface SourceCompiler {
    /**
     * Returns the pack, with no key or product yet, or throws a {@link BadInputException} with all its problems.
     *
     * @param loader the classes that the pack can use
     * @param nativeNames the names that {@code @Replaces} can take; empty if they are not known yet
     */
    CompiledPack compile(PackSource pack, String javaPackage, ClassLoader loader, List<String> nativeNames);
}
