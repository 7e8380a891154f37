package dev.brawl.drools.session;

import dev.brawl.drools.bridge.EventTimes;
import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.engine.state.Changes;
import dev.brawl.world.Event;
import dev.brawl.world.FactChange;
import dev.brawl.world.Tracer;
import lombok.RequiredArgsConstructor;
import org.kie.api.event.rule.ObjectDeletedEvent;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.event.rule.ObjectUpdatedEvent;
import org.kie.api.event.rule.RuleRuntimeEventListener;
import org.kie.api.runtime.rule.FactHandle;

/** Follows a session's facts: it tells the tracer of each change, and deletes the declared events that expire. */
@RequiredArgsConstructor
final class FactWatcher implements RuleRuntimeEventListener {
    private final WorldSession session;
    private final Changes changes;

    /** No fact expires before this time. */
    private long nextExpiry = EventTimes.NEVER;

    @Override
    public void objectInserted(ObjectInsertedEvent change) {
        nextExpiry = Math.min(nextExpiry, expiryOf(change.getFactHandle()));
        tell(FactChange.INSERTED, change.getObject());
    }

    @Override
    public void objectUpdated(ObjectUpdatedEvent change) {
        tell(FactChange.MODIFIED, change.getObject());
    }

    @Override
    public void objectDeleted(ObjectDeletedEvent change) {
        tell(FactChange.DELETED, change.getOldObject());
    }

    /** Starts to follow the session, with the facts that it has. */
    void start() {
        session.drools.kie().addEventListener(this);
        rewind(0);
    }

    /** Keeps the age of each declared event, while the clock is set back by so many milliseconds. */
    void rewind(long millis) {
        nextExpiry = EventTimes.NEVER;
        for (FactHandle handle : session.facts()) {
            SavedFacts.Span span = FactCopying.spanOf(handle);
            if (span != null) {
                FactCopying.stamp(handle, new SavedFacts.Span(span.start() - millis, span.duration()));
                nextExpiry = Math.min(nextExpiry, expiryOf(handle));
            }
        }
    }

    /** Deletes the declared events whose time is up, and returns whether there may have been any. */
    boolean expire() {
        if (nextExpiry == EventTimes.NEVER || nextExpiry > session.millis()) {
            return false;
        }
        nextExpiry = EventTimes.NEVER;
        for (FactHandle handle : session.facts()) {
            long expiry = expiryOf(handle);
            if (expiry <= session.millis()) {
                session.drools.delete(handle);
            } else {
                nextExpiry = Math.min(nextExpiry, expiry);
            }
        }
        return true;
    }

    private long expiryOf(FactHandle handle) {
        return session.network.base.times.expiryOf(handle);
    }

    private void tell(FactChange change, Object fact) {
        Tracer tracer = changes.tracer;
        if (tracer != null && !(fact instanceof Event)) {
            tracer.factChanged(change, fact);
        }
    }
}
