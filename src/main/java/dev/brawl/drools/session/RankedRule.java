package dev.brawl.drools.session;

import dev.brawl.drools.bridge.FactUpdates;
import dev.brawl.drools.pack.CompiledPack;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.drools.pack.ProductTypes;
import dev.brawl.world.RuleInfo;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rule with its place in one rule book. Nothing changes it once the book is built. */
public final class RankedRule {
    static final int NO_GROUP = -1;
    private static final String FACT_UPDATES = FactUpdates.class.getName().replace('.', '/') + ".class";

    public final CompiledPack pack;
    public final CompiledRule compiled;
    public final RuleInfo info;

    /** Its name after its package, by which snapshots know it. */
    final String savedName;

    final boolean isNative;
    final boolean enabled;
    final int reads;

    /** Whether its pack has code that tells {@link FactUpdates} of a setter. */
    final boolean callsSetters;

    public final List<Class<?>> events = new ArrayList<>();

    /** Lower ranks fire first. */
    public int rank;

    /** The number of its activation group. */
    public int group = NO_GROUP;

    /** The native rule that it replaces. */
    public @Nullable RankedRule replaces;

    /** A replaced native rule stays in the book, to stand in when its replacement cannot run. */
    boolean replaced;

    RankedRule(CompiledPack pack, CompiledRule compiled) {
        this.pack = pack;
        this.compiled = compiled;
        this.savedName = pack.javaPackage() + "." + compiled.name();
        this.enabled = compiled.enabled();
        this.reads = compiled.reads();
        this.callsSetters = pack.classesRead().containsKey(FACT_UPDATES);
        for (String event : compiled.events()) {
            events.add(ProductTypes.load(event).orElseThrow());
        }
        String event = events.isEmpty() ? null : events.get(0).getSimpleName();
        String file = pack.folder() + compiled.file();
        this.info = new RuleInfo(compiled.name(), pack.name(), file, compiled.line(), event, compiled.source());
        this.isNative = info.isNative();
    }

    /** Whether an event of this class can be its first pattern. */
    boolean isAbout(Class<?> event) {
        for (Class<?> type : events) {
            if (type.isAssignableFrom(event)) {
                return true;
            }
        }
        return false;
    }
}
