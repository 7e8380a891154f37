package dev.brawl.drools.session;

import dev.brawl.drools.bridge.DroolsSession;
import dev.brawl.engine.dispatch.SavedFacts;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;

/** Copies a session's declared facts into plain data. */
@RequiredArgsConstructor
final class FactSaver {
    private final WorldSession session;
    private final List<Object> objects = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> indexes = new IdentityHashMap<>();

    SavedFacts save() {
        // This brings the network and the derived facts up to date, so it must come first.
        List<Match> pending = session.drools.waitingMatches();
        List<FactHandle> handles = session.facts();
        IdentityHashMap<Object, FactHandle> inserted = new IdentityHashMap<>();
        int hostFacts = 0;
        for (FactHandle handle : handles) {
            Object object = handle.getObject();
            if (session.network.classes.isDeclared(object)) {
                indexOf(object);
                inserted.put(object, handle);
            } else if (!DroolsSession.entryPointOf(handle).isEmpty()) {
                indexes.put(object, - ++hostFacts);
            }
        }
        List<SavedFacts.Match> matches = new ArrayList<>();
        pending.forEach(match -> matches.add(save(match, true, List.of())));
        for (FactHandle handle : handles) {
            DroolsSession.justifiers(handle)
                    .forEach(match -> matches.add(save(match, false, List.of(valueOf(handle.getObject())))));
        }
        List<SavedFacts.Fact> saved = new ArrayList<>();
        // Saving one object's fields may add others to the list.
        for (int i = 0; i < objects.size(); i++) {
            Object object = objects.get(i);
            FactHandle handle = inserted.get(object);
            String entryPoint = handle == null ? "" : DroolsSession.entryPointOf(handle);
            saved.add(new SavedFacts.Fact(
                    object.getClass().getName(), entryPoint, fieldsOf(object), FactCopying.spanOf(handle)));
        }
        return new SavedFacts(List.copyOf(saved), List.copyOf(matches), session.drools.isHalted());
    }

    private SavedFacts.Match save(Match match, boolean pending, List<Object> derived) {
        return new SavedFacts.Match(FactCopying.ruleOf(match), FactCopying.indexesIn(match, indexes), pending, derived);
    }

    private Map<String, @Nullable Object> fieldsOf(Object object) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (Field field : FactCopying.fieldsOf(object.getClass())) {
            try {
                Object value = field.get(object);
                values.put(field.getName(), value == null ? null : valueOf(value));
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
        return values;
    }

    private Object valueOf(Object value) {
        if (session.network.classes.isDeclared(value)) {
            return value instanceof Enum<?> constant
                    ? new SavedFacts.Constant(constant.getDeclaringClass().getName(), constant.name())
                    : new SavedFacts.Reference(indexOf(value));
        }
        return FactCopying.copy(value, this::valueOf);
    }

    private int indexOf(Object object) {
        return indexes.computeIfAbsent(object, added -> {
            objects.add(added);
            return objects.size() - 1;
        });
    }
}
