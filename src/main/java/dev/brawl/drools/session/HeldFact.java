package dev.brawl.drools.session;

import dev.brawl.drools.bridge.DroolsSession;
import dev.brawl.engine.dispatch.SavedFacts;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.EventHandle;
import org.kie.api.runtime.rule.FactHandle;

/** One fact of a session. For one of the game's own, this object stays the same across restores and reloads. */
final class HeldFact {
    /** Whether the game inserted it, and it is of no declared type. A restore leaves such facts to the game. */
    final boolean hosts;

    FactHandle handle;

    /** Whether the game has deleted it. What a rule has deleted comes back with a restore. */
    boolean withdrawn;

    private SavedFacts.@Nullable Fact described;

    HeldFact(FactHandle handle, boolean hosts) {
        this.handle = handle;
        this.hosts = hosts;
    }

    /** The fact as it is now. Snapshots share this for as long as it holds. */
    @SuppressWarnings("ReferenceEquality")
    SavedFacts.Fact describe() {
        SavedFacts.Fact fact = described;
        if (fact == null || fact.object() != handle.getObject() || fact.id() != handle.getId() || handle.isEvent()) {
            SavedFacts.Span span = handle instanceof EventHandle event
                    ? new SavedFacts.Span(event.getStartTimestamp(), event.getDuration())
                    : null;
            fact = new SavedFacts.Fact(handle.getId(), handle.getObject(), DroolsSession.entryPointOf(handle), span);
            described = fact;
        }
        return fact;
    }
}
