package dev.brawl.drools.session;

import dev.brawl.drools.bridge.DroolsSession;
import dev.brawl.engine.dispatch.SavedFacts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.EntryPoint;
import org.kie.api.runtime.rule.FactHandle;

/**
 * Makes a session hold the saved facts, each under its old id. It touches only those that differ, so a rollback costs
 * the network no more than the frames that it undoes.
 */
final class FactRestorer {
    private final SavedFacts saved;

    /** The facts that the session should have, by id. */
    private final List<Wanted> wanted;

    /** The ids of the game's facts that the snapshot did not know, so that no rule has fired for them. */
    private final Set<Long> newcomers = new HashSet<>();

    private record Wanted(
            SavedFacts.Fact fact, boolean changed, @Nullable HeldFact host) {}

    /** Plans the work, from the facts that the game has in this session now. */
    FactRestorer(SavedFacts given, IntPredicate changed, WorldSession current) {
        List<HeldFact> hosts = current.watcher.held.values().stream()
                .filter(held -> held.hosts)
                .toList();
        saved = given.origin() == null ? adopted(given, hosts, current.drools) : given;
        wanted = new ArrayList<>(saved.facts().size() + hosts.size());
        for (int i = 0; i < saved.facts().size(); i++) {
            SavedFacts.Fact fact = saved.facts().get(i);
            if (fact.object() != null) {
                wanted.add(new Wanted(fact, changed.test(i), null));
            }
        }
        List<HeldFact> known = ((FactSaver.KnownHostFacts) Objects.requireNonNull(saved.origin())).facts();
        for (int i = 0; i < known.size(); i++) {
            long id = Objects.requireNonNull(saved.hostFacts()).get(i);
            if (!known.get(i).withdrawn) {
                wanted.add(new Wanted(known.get(i).describe().withId(id), false, known.get(i)));
            }
        }
        Set<HeldFact> old = new HashSet<>(known);
        hosts.stream().filter(host -> !old.contains(host)).forEach(host -> {
            SavedFacts.Fact fact = host.describe();
            fact = given.origin() == null ? fact.withId(nextId(current.drools)) : fact;
            newcomers.add(fact.id());
            wanted.add(new Wanted(fact, true, host));
        });
        wanted.sort(Comparator.comparingLong(each -> each.fact.id()));
    }

    /** Gives a saved game's facts ids that are new to this world. The game's facts stand for its own, in order. */
    private static SavedFacts adopted(SavedFacts loaded, List<HeldFact> hosts, DroolsSession drools) {
        List<Long> places = loaded.hostFacts();
        // The older formats count the game's facts from -1 down, and put them before the others.
        long base = drools.lastId() + 1 + (places == null ? hosts.size() : 0);
        LongUnaryOperator renumber = id -> id >= 0 ? base + id : -id > hosts.size() ? id : base - hosts.size() - 1 - id;
        drools.reserveIds(base
                + Stream.concat(
                                loaded.facts().stream().map(SavedFacts.Fact::id),
                                Stream.ofNullable(places).flatMap(List::stream))
                        .mapToLong(id -> id)
                        .max()
                        .orElse(0));
        int known = places == null ? hosts.size() : Math.min(places.size(), hosts.size());
        return loaded.withOrigin(new FactSaver.KnownHostFacts(hosts.subList(0, known)))
                .withHostFacts(IntStream.range(0, known)
                        .mapToObj(i -> renumber.applyAsLong(places == null ? -1 - i : places.get(i)))
                        .toList())
                .withFacts(loaded.facts().stream()
                        .map(fact -> fact.withId(renumber.applyAsLong(fact.id())))
                        .toList())
                .withMatches(loaded.matches().stream()
                        .map(match -> match.renumbered(renumber))
                        .toList());
    }

    private static long nextId(DroolsSession drools) {
        drools.reserveIds(drools.lastId() + 1);
        return drools.lastId();
    }

    /**
     * Does the work.
     *
     * @param fired for each rule that a reload has edited, the facts of the matches that it had
     */
    AgendaRestorer.Result restore(WorldSession session, Map<String, Set<List<Long>>> fired) {
        session.restoring = true;
        try {
            session.drools.agenda().setFocus(List.of());
            AgendaRestorer agenda = new AgendaRestorer(session, saved, newcomers, fired);
            boolean cleared = deleteUnwanted(session, agenda);
            Map<Long, SavedFacts.Fact> derived = new HashMap<>();
            Iterator<Long> present = List.copyOf(session.watcher.held.keySet()).iterator();
            long next = Long.MIN_VALUE;
            for (Wanted each : wanted) {
                while (next < each.fact.id() && present.hasNext()) {
                    next = present.next();
                }
                if (each.fact.entryPoint().isEmpty()) {
                    derived.put(each.fact.id(), each.fact);
                } else if (next != each.fact.id()) {
                    insert(session, each);
                }
            }
            AgendaRestorer.Result result = agenda.restore(derived);
            return new AgendaRestorer.Result(cleared && result.complete(), result.hasNewMatches());
        } finally {
            session.restoring = false;
        }
    }

    /** Returns whether they have all gone. Drools keeps an inserted fact that is equal to an older, derived one. */
    @SuppressWarnings("ReferenceEquality")
    private boolean deleteUnwanted(WorldSession session, AgendaRestorer agenda) {
        Deque<HeldFact> unwanted = new ArrayDeque<>();
        int at = 0;
        for (HeldFact held : session.watcher.all()) {
            SavedFacts.Fact now = held.describe();
            while (at < wanted.size() && wanted.get(at).fact.id() < now.id()) {
                at++;
            }
            Wanted then = at < wanted.size() ? wanted.get(at) : null;
            boolean same = then != null
                    && !then.changed
                    && then.fact.id() == now.id()
                    && then.fact.object() == now.object()
                    && Objects.equals(then.fact.span(), now.span());
            if (!now.entryPoint().isEmpty() && !same) {
                unwanted.addLast(held);
            } else if (now.entryPoint().isEmpty() && !(same && agenda.allowsReasonsFor(held))) {
                // Deleting an inserted fact first would bring out a derived one that it hides.
                unwanted.addFirst(held);
            }
        }
        unwanted.forEach(held -> session.drools.delete(held.handle));
        return unwanted.stream().noneMatch(held -> session.watcher.held.containsKey(held.handle.getId()));
    }

    private static void insert(WorldSession session, Wanted wanted) {
        SavedFacts.Fact fact = wanted.fact;
        EntryPoint entrance = session.drools.kie().getEntryPoint(fact.entryPoint());
        FactHandle handle =
                entrance == null ? null : session.drools.withId(fact.id(), () -> entrance.insert(fact.object()));
        session.watcher.stamp(handle, fact.span());
        if (handle != null && wanted.host != null) {
            wanted.host.handle = handle;
            session.watcher.held.put(handle.getId(), wanted.host);
        }
    }
}
