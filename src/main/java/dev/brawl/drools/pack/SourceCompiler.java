package dev.brawl.drools.pack;

import dev.brawl.model.BadInputException;
import java.util.List;
import java.util.Set;

/** The compiler as its callers see it. It may come from a class loader of its own, so they cannot name its class. */
public interface SourceCompiler {
    /**
     * Returns the pack, with no key or product yet, or throws a {@link BadInputException} with all its problems.
     *
     * @param loader the classes that the pack can use
     * @param nativeNames the names that {@code @Replaces} can take; empty if they are not known yet
     */
    CompiledPack compile(PackSource pack, String javaPackage, ClassLoader loader, List<String> nativeNames);

    /**
     * As {@link #compile}, for a pack that is being edited. The result lacks the rules that had no problem at an earlier
     * check and have not changed since, so it cannot be run.
     *
     * @param passed what is remembered of those rules, which each check brings up to date; empty at first
     */
    CompiledPack check(PackSource pack, ClassLoader loader, List<String> nativeNames, Set<String> passed);
}
