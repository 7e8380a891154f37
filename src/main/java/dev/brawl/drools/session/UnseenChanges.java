package dev.brawl.drools.session;

import dev.brawl.base.Names;
import dev.brawl.drools.bridge.DroolsSession;
import dev.brawl.drools.bridge.MatchAgenda;
import dev.brawl.drools.bridge.MatchOrder;
import dev.brawl.drools.pack.WrittenCondition;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;

/**
 * A rule can change a fact with no update: through a collection in it, or in an ordinary rule with a setter. The
 * network then remembers values that no snapshot holds. So it reads such facts again as the call ends, and no rule
 * fires for that, as none would after a restore.
 */
@RequiredArgsConstructor
final class UnseenChanges {
    private static final Pattern BINDING = Pattern.compile("\\s*\\$?\\w+\\s*:\\s*\\w+\\s*");

    private final WorldSession session;
    private final Set<Object> suspects = Collections.newSetFromMap(new IdentityHashMap<>(2));

    /** The words of all conditions whose outcome the network remembers, in lower case and with no "get". */
    static Set<String> rememberedWords(RankedRule[] rules) {
        Stream<String> texts = Stream.of(rules).filter(rule -> !rule.isNative).flatMap(rule -> {
            Stream<String> constraints = rule.compiled.conditions().stream().map(WrittenCondition::text);
            // An event rule reads what it has bound anew for each event.
            return rule.compiled.isEventRule()
                    ? constraints.filter(text -> !BINDING.matcher(text).matches())
                    : Stream.concat(
                            constraints, Stream.of(rule.compiled.source().split("\\bthen\\b", 2)[0]));
        });
        return texts.flatMap(text -> Stream.of(text.split("[^\\w$]+")))
                .map(word -> Names.fold(word.startsWith("get") ? word.substring("get".length()) : word))
                .collect(Collectors.toSet());
    }

    /** Whether the type has a collection or an array that such a condition names. */
    static boolean holdsRemembered(Class<?> type, Set<String> words) {
        return FieldUtils.getAllFieldsList(type).stream()
                .filter(field -> words.contains(Names.fold(field.getName())))
                .map(Field::getType)
                .anyMatch(held -> held.isArray()
                        || held.isAssignableFrom(Collection.class)
                        || Collection.class.isAssignableFrom(held)
                        || Map.class.isAssignableFrom(held));
    }

    /** A rule of a pack may be about to fire on this match. */
    void firing(Match match) {
        for (FactHandle handle : session.network.hasStaleTypes ? match.getFactHandles() : List.<FactHandle>of()) {
            if (session.network.mayGoStale(handle.getObject())) {
                suspects.add(handle.getObject());
            }
        }
    }

    /** An ordinary rule has called a setter of this object. */
    void set(Object object) {
        suspects.add(object);
    }

    /** The fact has been updated. It stays suspect if the rule may yet change a collection in it. */
    void updated(Object fact) {
        if (!suspects.isEmpty() && !session.network.mayGoStale(fact)) {
            suspects.remove(fact);
        }
    }

    void settle() {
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
        if (handles.isEmpty()) {
            return;
        }
        MatchAgenda agenda = session.drools.agenda();
        Set<Match> waiting = Collections.newSetFromMap(new IdentityHashMap<>());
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
        Function<Match, List<Object>> identity = match -> List.of(MatchAgenda.rankOf(match), order.identityOf(match));
        Map<List<Object>, List<Match>> twins = arisen.stream()
                .filter(match -> !order.identityOf(match).variant().isEmpty())
                .collect(Collectors.groupingBy(identity));
        for (HeldFact held : twins.isEmpty() ? List.<HeldFact>of() : List.copyOf(session.watcher.all())) {
            List<Match> reasons = DroolsSession.justifiers(held.handle);
            reasons.stream()
                    .map(identity)
                    .distinct()
                    .flatMap(key -> twins.getOrDefault(key, List.of()).stream())
                    .filter(twin -> !reasons.contains(twin))
                    .forEach(twin -> session.drools.derive(twin, held.handle.getObject()));
        }
    }
}
