package dev.brawl.drools.session;

import dev.brawl.drools.bridge.DroolsSession;
import dev.brawl.drools.bridge.EventTimes;
import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.engine.state.Changes;
import dev.brawl.world.Event;
import dev.brawl.world.FactChange;
import dev.brawl.world.Tracer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.ObjectDeletedEvent;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.event.rule.ObjectUpdatedEvent;
import org.kie.api.event.rule.RuleRuntimeEventListener;
import org.kie.api.runtime.rule.FactHandle;

/** Follows a session's facts: it lists them, tells the tracer of each change, and deletes the events that expire. */
@RequiredArgsConstructor
final class FactWatcher implements RuleRuntimeEventListener {
    private final WorldSession session;
    private final Changes changes;

    /** By id, and so oldest first. */
    final SortedMap<Long, HeldFact> held = new TreeMap<>();

    /** No fact expires before this time. */
    private long nextExpiry = EventTimes.NEVER;

    @Override
    public void objectInserted(ObjectInsertedEvent change) {
        if (!(change.getObject() instanceof Event)) {
            FactHandle handle = change.getFactHandle();
            boolean hosts = session.hostActs
                    && !session.network.classes.isDeclared(change.getObject().getClass())
                    && !DroolsSession.entryPointOf(handle).isEmpty();
            held.put(handle.getId(), new HeldFact(handle, hosts));
            nextExpiry = Math.min(nextExpiry, expiryOf(handle));
            session.unseen.inserted(change.getObject());
        }
        tell(FactChange.INSERTED, change.getObject());
    }

    @Override
    public void objectUpdated(ObjectUpdatedEvent change) {
        session.unseen.updated(change.getObject());
        tell(FactChange.MODIFIED, change.getObject());
    }

    @Override
    public void objectDeleted(ObjectDeletedEvent change) {
        HeldFact fact = held.remove(change.getFactHandle().getId());
        if (fact != null) {
            fact.withdrawn = session.hostActs;
        }
        tell(FactChange.DELETED, change.getOldObject());
    }

    /** Every fact, with each derived one that an equal inserted one hides, oldest first. */
    List<HeldFact> all() {
        List<HeldFact> all = new ArrayList<>(held.values());
        Map<Long, HeldFact> hidden = new HashMap<>();
        for (HeldFact fact : all) {
            FactHandle behind = DroolsSession.hiddenBy(fact.handle);
            if (behind != null) {
                hidden.put(behind.getId(), new HeldFact(behind, false));
            }
        }
        if (all.addAll(hidden.values())) {
            all.sort(Comparator.comparingLong(fact -> fact.handle.getId()));
        }
        return all;
    }

    /** Gives a fact these times, if it is a declared event. */
    void stamp(@Nullable FactHandle handle, SavedFacts.@Nullable Span span) {
        if (handle != null && handle.isEvent() && span != null) {
            EventTimes.stamp(handle, span.start(), span.duration());
            nextExpiry = Math.min(nextExpiry, expiryOf(handle));
        }
    }

    /** Keeps the age of each declared event, while the clock is set back by so many milliseconds. */
    void rewind(long millis) {
        nextExpiry = EventTimes.NEVER;
        for (HeldFact fact : held.values()) {
            SavedFacts.Span span = fact.describe().span();
            stamp(fact.handle, span == null ? null : new SavedFacts.Span(span.start() - millis, span.duration()));
        }
    }

    /** Deletes the declared events whose time is up, and returns whether there may have been any. */
    boolean expire() {
        if (!mayExpireBy(session.millis())) {
            return false;
        }
        nextExpiry = EventTimes.NEVER;
        for (HeldFact fact : List.copyOf(held.values())) {
            FactHandle handle = fact.handle;
            long expiry = expiryOf(handle);
            if (expiry <= session.millis()) {
                session.drools.delete(handle);
            } else {
                nextExpiry = Math.min(nextExpiry, expiry);
            }
        }
        return true;
    }

    boolean mayExpireBy(long millis) {
        return nextExpiry != EventTimes.NEVER && nextExpiry <= millis;
    }

    private long expiryOf(FactHandle handle) {
        return session.network.base.times.expiryOf(handle);
    }

    private void tell(FactChange change, Object fact) {
        Tracer tracer = changes.tracer;
        if (tracer != null && !session.restoring && !(fact instanceof Event)) {
            tracer.factChanged(change, fact);
        }
    }
}
