package dev.brawl.drools.session;

import dev.brawl.drools.bridge.DroolsSession;
import dev.brawl.drools.bridge.MatchAgenda;
import dev.brawl.drools.bridge.MatchOrder;
import dev.brawl.engine.dispatch.DispatchContext;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;

/**
 * A rule can change a fact with no update: through one of its {@link FactParts}, or in an ordinary rule with a setter.
 * The network then remembers values that no snapshot holds. So it reads such facts again as the call ends, and no rule
 * fires for that, as none would after a restore.
 */
final class UnseenChanges {
    private final WorldSession session;
    private final FactParts parts;

    /** What the rules of this call have had in hand. They may have changed anything that it leads to. */
    private final Set<Object> reached = identitySet();

    /** The facts to read again. */
    private final Set<Object> suspects = identitySet();

    /** For each remembered part, what holds it or once did. Reading a fact again for nothing does no harm. */
    private final IdentityHashMap<Object, Set<Object>> holders = new IdentityHashMap<>();

    /** The facts whose parts {@link #holders} may not have yet. */
    private final Set<Object> unlisted = identitySet();

    private int listings;

    /** Past this many, {@link #holders} is made anew, so that it lets go of what has been deleted. */
    private int mostListings;

    UnseenChanges(WorldSession session, DispatchContext context) {
        this.session = session;
        this.parts = session.network.factParts;
        context.changes().valueReader = !parts.anyRemembered
                ? null
                : value -> {
                    if (context.calls().isBusy()) {
                        reach(value);
                    }
                };
    }

    /** A rule of a pack may be about to fire on this match. */
    void firing(Match match) {
        if (parts.anyRemembered) {
            match.getFactHandles().forEach(handle -> reach(handle.getObject()));
        }
    }

    /** An ordinary rule has called a setter of this object. */
    void set(Object object) {
        suspects.add(object);
    }

    void inserted(Object fact) {
        if (parts.anyRemembered && parts.mayGoStale(fact)) {
            unlisted.add(fact);
        }
    }

    /** The network has read the fact again, but not the facts that hold it. */
    void updated(Object fact) {
        if (!suspects.isEmpty()) {
            suspects.remove(fact);
        }
        if (parts.anyRemembered && !session.restoring) {
            reach(fact);
        }
    }

    void settle() {
        if (!reached.isEmpty() || !unlisted.isEmpty()) {
            findSuspects();
        }
        if (suspects.isEmpty()) {
            return;
        }
        List<FactHandle> handles = suspects.stream()
                .flatMap(object -> Stream.ofNullable(session.drools.handleOf(object)))
                .filter(handle ->
                        !DroolsSession.entryPointOf(handle).isEmpty() && DroolsSession.hiddenBy(handle) == null)
                .sorted(Comparator.comparingLong(FactHandle::getId))
                .toList();
        suspects.clear();
        if (!handles.isEmpty()) {
            readAgain(handles);
        }
    }

    private void reach(@Nullable Object value) {
        if (parts.isChangeable(value)) {
            reached.add(value);
        }
    }

    /** Those are the facts that hold, at any depth, something that a rule could reach. */
    private void findSuspects() {
        spread(reached, (object, visitor) -> parts.forEach(object, false, visitor));
        spread(reached, (part, visitor) -> holders.getOrDefault(part, Set.of()).forEach(visitor));
        List<Object> stale = reached.stream().filter(parts::mayGoStale).toList();
        suspects.addAll(stale);
        unlisted.addAll(stale);
        reached.clear();
        listParts();
    }

    private void listParts() {
        boolean afresh = listings > mostListings;
        if (afresh) {
            holders.clear();
            listings = 0;
            session.watcher.held.values().forEach(held -> inserted(held.handle.getObject()));
        }
        spread(
                unlisted,
                (holder, visitor) -> parts.forEach(holder, true, part -> {
                    listings += holders.computeIfAbsent(part, first -> identitySet())
                                    .add(holder)
                            ? 1
                            : 0;
                    // A fact lists its own parts.
                    if (!parts.mayGoStale(part) || session.drools.handleOf(part) == null) {
                        visitor.accept(part);
                    }
                }));
        unlisted.clear();
        mostListings = afresh ? 2 * listings + session.watcher.held.size() : mostListings;
    }

    /** Adds all that the step leads to from these, and from those in turn. */
    private static void spread(Set<Object> found, BiConsumer<Object, Consumer<Object>> step) {
        Deque<Object> open = new ArrayDeque<>(found);
        while (!open.isEmpty()) {
            step.accept(open.pop(), next -> {
                if (found.add(next)) {
                    open.push(next);
                }
            });
        }
    }

    private void readAgain(List<FactHandle> handles) {
        MatchAgenda agenda = session.drools.agenda();
        Set<Match> waiting = identitySet();
        waiting.addAll(agenda.waiting());
        List<String> focus = agenda.focus();
        boolean due = session.drools.hasRulesDue();
        session.restoring = true;
        try {
            handles.forEach(handle -> session.drools
                    .kie()
                    .getEntryPoint(DroolsSession.entryPointOf(handle))
                    .update(handle, handle.getObject()));
            List<Match> arisen = agenda.waiting().stream()
                    .filter(match -> !waiting.contains(match))
                    .toList();
            arisen.forEach(agenda::cancel);
            shareDerivations(arisen);
            if (!focus.equals(agenda.focus())) {
                agenda.setFocus(focus);
            }
            session.drools.setRulesDue(due);
        } finally {
            session.restoring = false;
        }
    }

    /** Equal elements of a from make matches that a snapshot cannot tell apart, so a new one derives what its twin has. */
    private void shareDerivations(List<Match> arisen) {
        MatchOrder order = session.drools.order();
        arisen.stream().collect(Collectors.groupingBy(MatchAgenda::rankOf)).forEach((rank, own) -> {
            Map<MatchOrder.Identity, List<Match>> twins =
                    own.stream().collect(Collectors.groupingBy(order::identityOf));
            twins.keySet().removeIf(identity -> identity.variant().isEmpty());
            for (Match older :
                    twins.isEmpty() ? List.<Match>of() : session.drools.agenda().matchesOf(rank)) {
                List<Object> derived = DroolsSession.derivedBy(older);
                List<Match> same = derived.isEmpty() ? null : twins.remove(order.identityOf(older));
                for (Match twin : same == null ? List.<Match>of() : same) {
                    if (DroolsSession.derivedBy(twin).isEmpty()) {
                        derived.forEach(fact -> session.drools.derive(twin, fact));
                    }
                }
            }
        });
    }

    private static <T> Set<T> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>(2));
    }
}
