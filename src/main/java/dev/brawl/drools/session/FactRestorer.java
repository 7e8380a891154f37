package dev.brawl.drools.session;

import dev.brawl.engine.SavedFacts;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import lombok.extern.slf4j.Slf4j;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.rule.consequence.InternalMatch;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.kiesession.consequence.DefaultKnowledgeHelper;
import org.drools.util.ClassUtils;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.EntryPoint;

/**
 * Fills a new session with saved facts, and with the host's facts and globals from an old one. What the packs no
 * longer declare is dropped, and a field that is new or has changed its type keeps its default.
 */
@Slf4j
final class FactRestorer {
    private final WorldSession session;
    private final SessionFacts facts;
    private final List<@Nullable Object> objects = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> indexes = new IdentityHashMap<>();

    FactRestorer(WorldSession session) {
        this.session = session;
        this.facts = new SessionFacts(session);
    }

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
            insert(objects.get(i), saved.facts().get(i).entryPoint());
        }
        settle(saved.matches());
    }

    private void copyHostState(WorldSession old) {
        session.network.base.getGlobals().forEach((name, type) -> {
            Object value = old.getGlobal(name);
            if (session.getGlobal(name) == null && ClassUtils.rawType(type).isInstance(value)) {
                session.setGlobal(name, value);
            }
        });
        old.getChannels().forEach(session::registerChannel);
        SessionFacts oldFacts = new SessionFacts(old);
        for (InternalFactHandle handle : oldFacts.handles()) {
            if (!oldFacts.isDeclared(handle.getObject()) && !SessionFacts.isDerived(handle)) {
                indexes.put(handle.getObject(), -1 - indexes.size());
                insert(handle.getObject(), handle.getEntryPointName());
            }
        }
    }

    private void insert(@Nullable Object object, String entryPoint) {
        EntryPoint entrance = entryPoint.isEmpty() ? null : session.getEntryPoint(entryPoint);
        if (object != null && entrance != null) {
            entrance.insert(object);
        }
    }

    /** Inserting facts again makes matches that have fired already. They are dropped, but keep what they derived. */
    private void settle(List<SavedFacts.Match> saved) {
        Map<List<Object>, List<SavedFacts.Match>> known = new HashMap<>();
        for (SavedFacts.Match match : saved) {
            known.computeIfAbsent(List.of(match.rule(), match.facts()), key -> new ArrayList<>())
                    .add(match);
        }
        Set<InternalMatch> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        KnowledgeHelper helper = new DefaultKnowledgeHelper(session);
        for (boolean derived = true; derived; ) {
            derived = false;
            for (InternalMatch match : facts.waitingMatches()) {
                List<Object> key =
                        List.of(match.getRule().getFullyQualifiedName(), SessionFacts.indexesIn(match, indexes));
                for (SavedFacts.Match before : known.getOrDefault(key, List.of())) {
                    if (before.pending()) {
                        kept.add(match);
                    }
                    helper.setActivation(match);
                    before.derived().stream()
                            .map(this::valueOf)
                            .filter(Objects::nonNull)
                            .forEach(helper::insertLogical);
                    derived |= !before.derived().isEmpty();
                }
                known.remove(key);
                if (!kept.contains(match)) {
                    match.dequeue();
                }
            }
        }
        session.factsChanged = true;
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

        for (Field field : facts.fieldsOf(object.getClass())) {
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
            return type == null || !type.isEnum()
                    ? null
                    : Arrays.stream(type.getEnumConstants())
                            .filter(each -> ((Enum<?>) each).name().equals(constant.name()))
                            .findFirst()
                            .orElse(null);
        }
        return value instanceof Collection || value instanceof Map ? SessionFacts.copy(value, this::valueOf) : value;
    }

    /** Only a pack's own classes are ever made, whatever a saved file names. */
    private @Nullable Class<?> declaredType(String name) {
        return session.network.classes.ownClass(name);
    }
}
