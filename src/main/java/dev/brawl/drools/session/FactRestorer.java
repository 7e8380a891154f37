package dev.brawl.drools.session;

import static java.util.stream.Collectors.groupingBy;

import dev.brawl.drools.bridge.DroolsSession;
import dev.brawl.engine.dispatch.SavedFacts;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.EntryPoint;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;

/**
 * Fills a new session with saved facts, and with the host's facts and globals from an old one. What the packs no
 * longer declare is dropped, and a field that is new or has changed its type keeps its default.
 */
@Slf4j
@RequiredArgsConstructor
final class FactRestorer {
    private final WorldSession session;

    private final List<@Nullable Object> objects = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> indexes = new IdentityHashMap<>();

    void restore(SavedFacts saved, WorldSession old) {
        copyHostState(old);
        saved.facts().forEach(fact -> objects.add(create(fact.type())));
        for (int i = 0; i < objects.size(); i++) {
            Object object = objects.get(i);
            if (object != null) {
                indexes.put(object, i);
                fill(object, saved.facts().get(i).fields());
            }
        }
        for (int i = 0; i < objects.size(); i++) {
            SavedFacts.Fact fact = saved.facts().get(i);
            insert(objects.get(i), fact.entryPoint(), fact.span());
        }
        settle(saved);
    }

    private void copyHostState(WorldSession old) {
        KieSession from = old.drools.kie();
        KieSession to = session.drools.kie();
        session.network.base.forEachGlobal((name, type) -> {
            if (to.getGlobal(name) == null && type.isInstance(from.getGlobal(name))) {
                to.setGlobal(name, from.getGlobal(name));
            }
        });
        from.getChannels().forEach(to::registerChannel);
        for (FactHandle handle : old.facts()) {
            String entryPoint = DroolsSession.entryPointOf(handle);
            if (!old.network.classes.isDeclared(handle.getObject()) && !entryPoint.isEmpty()) {
                indexes.put(handle.getObject(), -1 - indexes.size());
                insert(handle.getObject(), entryPoint, FactCopying.spanOf(handle));
            }
        }
    }

    private void insert(@Nullable Object object, String entryPoint, SavedFacts.@Nullable Span span) {
        EntryPoint entrance = entryPoint.isEmpty() ? null : session.drools.kie().getEntryPoint(entryPoint);
        if (object != null && entrance != null) {
            FactCopying.stamp(entrance.insert(object), span);
        }
    }

    /** Inserting facts again makes matches that have fired already. This drops them, and restores the facts they derived. */
    private void settle(SavedFacts saved) {
        Map<List<Object>, List<SavedFacts.Match>> known = new HashMap<>(
                saved.matches().stream().collect(groupingBy(match -> List.of(match.rule(), match.facts()))));
        Set<Match> kept = Collections.newSetFromMap(new IdentityHashMap<>());

        for (boolean derived = true; derived; ) {
            derived = false;
            for (Match match : session.drools.waitingMatches()) {
                List<Object> key = List.of(FactCopying.ruleOf(match), FactCopying.indexesIn(match, indexes));
                for (SavedFacts.Match before : known.getOrDefault(key, List.of())) {
                    if (before.pending()) {
                        kept.add(match);
                    }

                    before.derived().forEach(value -> derive(match, value, saved));
                    derived |= !before.derived().isEmpty();
                }
                known.remove(key);
                if (!kept.contains(match)) {
                    DroolsSession.cancel(match);
                }
            }
        }
        session.drools.setRulesDue(true);
        session.drools.setHalted(saved.halted());
    }

    private void derive(Match match, Object value, SavedFacts saved) {
        Object fact = valueOf(value);
        if (fact != null) {
            FactHandle handle = session.drools.derive(match, fact);
            if (value instanceof SavedFacts.Reference reference) {
                FactCopying.stamp(handle, saved.facts().get(reference.index()).span());
            }
        }
    }

    private @Nullable Object create(String typeName) {
        Class<?> type = declaredType(typeName);
        try {
            return type == null ? null : type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            log.debug("Dropping a fact of {}", typeName, e);
            return null;
        }
    }

    private void fill(Object object, Map<String, @Nullable Object> values) {

        for (Field field : FactCopying.fieldsOf(object.getClass())) {
            try {
                if (values.containsKey(field.getName())) {
                    field.set(object, valueOf(values.get(field.getName())));
                }
            } catch (IllegalAccessException | IllegalArgumentException e) {
                log.debug("Leaving {} at its default", field, e);
            }
        }
    }

    private @Nullable Object valueOf(@Nullable Object value) {
        if (value instanceof SavedFacts.Reference reference) {
            return objects.get(reference.index());
        } else if (value instanceof SavedFacts.Constant constant) {
            Class<?> type = declaredType(constant.type());
            Object[] constants = type == null || !type.isEnum() ? new Object[0] : type.getEnumConstants();
            return Stream.of(constants)
                    .filter(each -> ((Enum<?>) each).name().equals(constant.name()))
                    .findFirst()
                    .orElse(null);
        }
        return value == null ? null : FactCopying.copy(value, this::valueOf);
    }

    /** A saved file may name any class, so only the packs' own are looked up. */
    private @Nullable Class<?> declaredType(String name) {
        return session.network.classes.ownClass(name);
    }
}
