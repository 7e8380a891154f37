package dev.brawl.drools.session;

import dev.brawl.drools.bridge.DroolsSession;
import dev.brawl.drools.bridge.MatchAgenda;
import dev.brawl.drools.bridge.MatchOrder;
import dev.brawl.engine.dispatch.SavedFacts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.Match;

/** Describes a session's facts and agenda. */
@RequiredArgsConstructor
final class FactSaver {
    private final WorldSession session;

    /** The game's facts that a snapshot knew, in the order of their ids. */
    record KnownHostFacts(List<HeldFact> facts) {}

    SavedFacts save(Predicate<Object> adopted) {
        // This brings the network and the derived facts up to date, so it must come first.
        List<Match> pending = session.drools.agenda().waiting();
        MatchOrder order = session.drools.order();
        List<SavedFacts.Match> matches = new ArrayList<>();
        pending.forEach(match -> matches.add(describe(match, null, order)));
        List<SavedFacts.Fact> facts = new ArrayList<>(session.watcher.held.size());
        List<HeldFact> hosts = new ArrayList<>();
        for (HeldFact held : session.watcher.all()) {
            if (held.hosts && !adopted.test(held.handle.getObject())) {
                hosts.add(held);
            } else {
                SavedFacts.Fact fact = held.describe();
                facts.add(fact);
                if (fact.entryPoint().isEmpty()) {
                    matches.addAll(reasonsFor(held, order));
                }
            }
        }
        return new SavedFacts(
                facts,
                hosts.stream().map(held -> held.handle.getId()).toList(),
                matches,
                session.network.ordinaryNames,
                session.drools.agenda().focus(),
                session.drools.isHalted(),
                new KnownHostFacts(hosts));
    }

    /** The matches that have derived a fact, in an order that does not depend on when each did. */
    List<SavedFacts.Match> reasonsFor(HeldFact derived, MatchOrder order) {
        List<Match> reasons = DroolsSession.justifiers(derived.handle);
        reasons.sort(Comparator.comparingInt(MatchAgenda::rankOf)
                .thenComparing(order::keyOf, order)
                .thenComparing(match -> order.identityOf(match).variant()));
        return reasons.stream()
                .map(match -> describe(match, derived.handle.getId(), order))
                .distinct()
                .toList();
    }

    SavedFacts.Match describe(Match match, @Nullable Long derived, MatchOrder order) {
        MatchOrder.Identity identity = order.identityOf(match);
        String rule = session.network.ranking.byRank[MatchAgenda.rankOf(match)].savedName;
        return new SavedFacts.Match(rule, identity.facts(), identity.variant(), derived);
    }
}
