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
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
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

    /** The facts that expire, soonest first. */
    private final NavigableSet<Expiry> expiries = new TreeSet<>();

    private record Expiry(long time, long id) implements Comparable<Expiry> {
        @Override
        public int compareTo(Expiry other) {
            return time != other.time ? Long.compare(time, other.time) : Long.compare(id, other.id);
        }
    }

    @Override
    public void objectInserted(ObjectInsertedEvent change) {
        if (!(change.getObject() instanceof Event)) {
            FactHandle handle = change.getFactHandle();
            boolean hosts = session.hostActs
                    && !session.network.classes.isDeclared(change.getObject().getClass())
                    && !DroolsSession.entryPointOf(handle).isEmpty();
            held.put(handle.getId(), new HeldFact(handle, hosts));
            schedule(handle);
            session.unseen.inserted(change.getObject());
        }
        tell(FactChange.INSERTED, change.getObject());
    }

    @Override
    public void objectUpdated(ObjectUpdatedEvent change) {
        schedule(change.getFactHandle());
        session.unseen.updated(change.getObject());
        tell(FactChange.MODIFIED, change.getObject());
    }

    @Override
    public void objectDeleted(ObjectDeletedEvent change) {
        HeldFact fact = held.remove(change.getFactHandle().getId());
        if (fact != null) {
            fact.withdrawn = session.hostActs;
            unschedule(fact.handle);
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
            unschedule(handle);
            EventTimes.stamp(handle, span.start(), span.duration());
            schedule(handle);
        }
    }

    /** Keeps the age of each declared event, while the clock is set back by so many milliseconds. */
    void rewind(long millis) {
        for (HeldFact fact : held.values()) {
            SavedFacts.Span span = fact.describe().span();
            stamp(fact.handle, span == null ? null : new SavedFacts.Span(span.start() - millis, span.duration()));
        }
    }

    /** Deletes the declared events whose time is up, oldest first, and returns whether there may have been any. */
    boolean expire() {
        long now = session.millis();
        if (!mayExpireBy(now)) {
            return false;
        }
        Set<Expiry> due = expiries.headSet(new Expiry(now, Long.MAX_VALUE));
        long[] ids = due.stream().mapToLong(Expiry::id).sorted().toArray();
        due.clear();
        for (long id : ids) {
            // It may have gone with another, or an update may have given it an object that lives longer.
            HeldFact fact = held.get(id);
            if (fact != null && expiryOf(fact.handle) <= now) {
                session.drools.delete(fact.handle);
            }
        }
        return true;
    }

    boolean mayExpireBy(long millis) {
        return !expiries.isEmpty() && expiries.first().time <= millis;
    }

    private void schedule(FactHandle handle) {
        long time = expiryOf(handle);
        if (time != EventTimes.NEVER) {
            expiries.add(new Expiry(time, handle.getId()));
        }
    }

    private void unschedule(FactHandle handle) {
        expiries.remove(new Expiry(expiryOf(handle), handle.getId()));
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
