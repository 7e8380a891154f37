package dev.brawl.drools.session;

import dev.brawl.drools.bridge.MatchAgenda;
import dev.brawl.drools.bridge.MatchOrder;
import dev.brawl.engine.dispatch.SavedFacts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;

/**
 * Inserting facts again makes matches that have fired already. This drops them, derives again what they derived, and
 * lets the matches that were waiting wait again.
 */
@RequiredArgsConstructor
final class AgendaRestorer {
    private final WorldSession session;
    private final SavedFacts saved;

    /** The ids of facts for which no rule has fired. */
    private final Set<Long> newcomers;

    /** For each rule that a reload has edited, the facts of the matches that it had. */
    private final Map<String, Set<List<Long>>> fired;

    /** The matches of each rule that has been looked at since the facts last changed, by their sorted facts. */
    private final Map<String, Map<List<Long>, List<Match>>> indexes = new HashMap<>();

    private final Set<SavedFacts.Match> tried = new HashSet<>();
    private @Nullable Set<SavedFacts.Match> savedMatches;

    /**
     * How it went.
     *
     * @param complete whether every saved match was found
     * @param hasNewMatches whether a rule that is new to these facts has a match
     */
    record Result(boolean complete, boolean hasNewMatches) {}

    /** Whether every match that derives this fact now also did in the snapshot. */
    boolean allowsReasonsFor(HeldFact derived) {
        savedMatches = savedMatches == null ? new HashSet<>(saved.matches()) : savedMatches;
        return savedMatches.containsAll(new FactSaver(session).reasonsFor(derived, session.drools.order()));
    }

    Result restore(Map<Long, SavedFacts.Fact> derivedFacts) {
        MatchAgenda agenda = session.drools.agenda();
        boolean complete = derivedFacts.isEmpty() || deriveAll(derivedFacts);
        List<Match> arisen = agenda.waiting();
        MatchOrder order = session.drools.order();
        List<Match> unfired = new ArrayList<>();
        if (!newcomers.isEmpty()) {
            arisen.stream()
                    .filter(match -> order.identityOf(match).facts().stream().anyMatch(newcomers::contains))
                    .forEach(unfired::add);
        }
        arisen.forEach(agenda::cancel);
        for (SavedFacts.Match match : saved.matches()) {
            if (match.derived() == null) {
                List<Match> found = find(match, order);
                complete &= !found.isEmpty();
                // Equal objects of a from make matches that nothing tells apart, and some may have fired.
                found.stream()
                        .filter(each -> !agenda.isWaiting(each))
                        .limit(match.variant() == null ? found.size() : 1)
                        .forEach(agenda::enqueue);
            }
        }
        boolean hasNew = unfired.addAll(matchesOfNewRules(order));
        unfired.sort(Comparator.comparingInt(MatchAgenda::rankOf).thenComparing(order::keyOf, order));
        unfired.forEach(agenda::enqueue);
        agenda.setFocus(saved.focus());
        session.drools.setHalted(saved.halted());
        session.drools.setRulesDue(
                saved.halted() || !saved.focus().isEmpty() || !agenda.waiting().isEmpty());
        return new Result(complete, hasNew);
    }

    /** One derived fact may be the reason for the next, or take it away for a moment, so this goes round. */
    private boolean deriveAll(Map<Long, SavedFacts.Fact> facts) {
        List<SavedFacts.Match> missing = List.of();
        boolean derived = true;
        for (int round = 0; derived && round <= 2 * saved.matches().size(); round++) {
            session.drools.agenda().update();
            indexes.clear();
            MatchOrder order = session.drools.order();
            missing = missingReasons(facts, order);
            derived = false;
            for (SavedFacts.Match reason : missing) {
                SavedFacts.Fact fact = Objects.requireNonNull(facts.get(reason.derived()));
                for (Match match : find(reason, order)) {
                    Object object = Objects.requireNonNull(fact.object());
                    FactHandle handle = session.drools.withId(fact.id(), () -> session.drools.derive(match, object));
                    session.watcher.stamp(handle, fact.span());
                    // Such a reason will never be found as it was saved, so it is not looked for again.
                    if (reason.variant() == null || handle == null || handle.getId() != fact.id()) {
                        tried.add(reason);
                    }
                    derived = true;
                }
            }
        }
        indexes.clear();
        return missing.isEmpty();
    }

    private List<SavedFacts.Match> missingReasons(Map<Long, SavedFacts.Fact> facts, MatchOrder order) {
        Set<SavedFacts.Match> present = new HashSet<>();
        FactSaver saver = new FactSaver(session);
        for (HeldFact held : session.watcher.all()) {
            if (held.describe().entryPoint().isEmpty()) {
                present.addAll(saver.reasonsFor(held, order));
            }
        }
        return saved.matches().stream()
                .filter(match -> facts.containsKey(match.derived()) && !present.contains(match))
                .filter(match -> !tried.contains(match))
                .toList();
    }

    private List<Match> matchesOfNewRules(MatchOrder order) {
        List<String> known = saved.rules();
        List<Match> matches = new ArrayList<>();
        if (known != null && !(fired.isEmpty() && known.equals(session.network.ordinaryNames))) {
            Set<String> names = new HashSet<>(known);
            session.network.ordinary.forEach((name, rule) -> {
                if (!names.contains(name) || fired.containsKey(name)) {
                    Set<List<Long>> had = fired.getOrDefault(name, Set.of());
                    session.drools.agenda().matchesOf(rule.rank).stream()
                            .filter(match ->
                                    !had.contains(sorted(order.identityOf(match).facts())))
                            .forEach(matches::add);
                }
            });
        }
        return matches;
    }

    /** The session's matches that a saved one stands for. */
    private List<Match> find(SavedFacts.Match wanted, MatchOrder order) {
        RankedRule rule = session.network.ordinary.get(wanted.rule());
        if (rule == null) {
            return List.of();
        }
        return indexes
                .computeIfAbsent(
                        wanted.rule(),
                        name -> session.drools.agenda().matchesOf(rule.rank).stream()
                                .collect(Collectors.groupingBy(
                                        match -> sorted(order.identityOf(match).facts()))))
                .getOrDefault(sorted(wanted.facts()), List.of())
                .stream()
                .filter(match -> wanted.variant() == null
                        || order.identityOf(match).equals(new MatchOrder.Identity(wanted.facts(), wanted.variant())))
                .toList();
    }

    /** The older formats list a match's facts in another order. */
    static List<Long> sorted(List<Long> facts) {
        return facts.size() < 2 ? facts : facts.stream().sorted().toList();
    }
}
