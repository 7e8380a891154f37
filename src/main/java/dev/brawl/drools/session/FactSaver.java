package dev.brawl.drools.session;

import dev.brawl.engine.SavedFacts;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.rule.consequence.InternalMatch;
import org.drools.tms.LogicalDependency;
import org.drools.tms.SimpleMode;
import org.drools.tms.TruthMaintenanceSystemEqualityKey;
import org.jspecify.annotations.Nullable;

/** Copies a session's declared facts into plain data. */
final class FactSaver {
    private final SessionFacts facts;
    private final List<Object> objects = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> indexes = new IdentityHashMap<>();

    private FactSaver(SessionFacts facts) {
        this.facts = facts;
    }

    static SavedFacts save(SessionFacts facts) {
        return new FactSaver(facts).save();
    }

    private SavedFacts save() {
        // This settles the network, and with it the derived facts, so it comes first.
        List<InternalMatch> pending = facts.waitingMatches();
        List<InternalFactHandle> handles = facts.handles();
        IdentityHashMap<Object, String> entryPoints = new IdentityHashMap<>();
        int hostFacts = 0;
        for (InternalFactHandle handle : handles) {
            Object object = handle.getObject();
            if (facts.isDeclared(object)) {
                indexOf(object);
                entryPoints.put(object, SessionFacts.isDerived(handle) ? "" : handle.getEntryPointName());
            } else if (!SessionFacts.isDerived(handle)) {
                indexes.put(object, - ++hostFacts);
            }
        }
        List<SavedFacts.Match> matches = new ArrayList<>();
        pending.forEach(match -> matches.add(save(match, true, List.of())));
        handles.stream().filter(SessionFacts::isDerived).forEach(handle -> saveReasons(handle, matches));
        List<SavedFacts.Fact> saved = new ArrayList<>();
        // Saving one object's fields may add others to the list.
        for (int i = 0; i < objects.size(); i++) {
            Object object = objects.get(i);
            saved.add(new SavedFacts.Fact(
                    object.getClass().getName(), entryPoints.getOrDefault(object, ""), fieldsOf(object)));
        }
        return new SavedFacts(List.copyOf(saved), List.copyOf(matches));
    }

    private void saveReasons(InternalFactHandle handle, List<SavedFacts.Match> matches) {
        Object first = ((TruthMaintenanceSystemEqualityKey) handle.getEqualityKey())
                .getBeliefSet()
                .getFirst();
        for (SimpleMode mode = (SimpleMode) first; mode != null; mode = mode.getNext()) {
            LogicalDependency<SimpleMode> reason = mode.getObject();
            matches.add(save(reason.getJustifier(), false, List.of(valueOf(handle.getObject()))));
        }
    }

    private SavedFacts.Match save(InternalMatch match, boolean pending, List<Object> derived) {
        return new SavedFacts.Match(
                match.getRule().getFullyQualifiedName(), SessionFacts.indexesIn(match, indexes), pending, derived);
    }

    private Map<String, @Nullable Object> fieldsOf(Object object) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (Field field : facts.fieldsOf(object.getClass())) {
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
        if (facts.isDeclared(value)) {
            return value instanceof Enum<?> constant
                    ? new SavedFacts.Constant(constant.getDeclaringClass().getName(), constant.name())
                    : new SavedFacts.Reference(indexOf(value));
        }
        return value instanceof Collection || value instanceof Map ? SessionFacts.copy(value, this::valueOf) : value;
    }

    private int indexOf(Object object) {
        return indexes.computeIfAbsent(object, added -> {
            objects.add(added);
            return objects.size() - 1;
        });
    }
}
