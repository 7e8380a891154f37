package dev.brawl.drools.session;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.drools.core.common.EqualityKey;
import org.drools.core.common.InternalAgendaGroup;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.phreak.RuleAgendaItem;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.rule.consequence.InternalMatch;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.AgendaGroup;
import org.kie.api.runtime.rule.EntryPoint;

/** A view of the facts in an idle session, for saving and restoring them. */
final class SessionFacts {
    private final WorldSession session;

    SessionFacts(WorldSession session) {
        this.session = session;
    }

    static boolean isDerived(InternalFactHandle handle) {
        EqualityKey key = handle.getEqualityKey();
        return key != null && key.getStatus() == EqualityKey.JUSTIFIED;
    }

    /** The numbers of the match's objects. One that has none, such as a sum, does not tell matches apart. */
    static List<Integer> indexesIn(InternalMatch match, IdentityHashMap<Object, Integer> indexes) {
        return match.getObjects().stream()
                .filter(indexes::containsKey)
                .map(indexes::get)
                .toList();
    }

    /** A collection or map of the same kind, with each element that is not null converted. */
    static Object copy(Object value, Function<Object, @Nullable Object> convert) {
        Function<@Nullable Object, @Nullable Object> each = element -> element == null ? null : convert.apply(element);
        if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, element) -> copy.put(each.apply(key), each.apply(element)));
            return copy;
        }
        Collection<@Nullable Object> copy = value instanceof Set ? new LinkedHashSet<>() : new ArrayList<>();
        ((Collection<?>) value).forEach(element -> copy.add(each.apply(element)));
        return copy;
    }

    boolean isDeclared(Object object) {
        return isDeclaredType(object.getClass());
    }

    /** All facts, oldest first. */
    List<InternalFactHandle> handles() {
        List<InternalFactHandle> handles = new ArrayList<>();
        for (EntryPoint entryPoint : session.getEntryPoints()) {
            handles.addAll(entryPoint.<InternalFactHandle>getFactHandles());
        }
        handles.sort(Comparator.comparingLong(InternalFactHandle::getId));
        return handles;
    }

    List<Field> fieldsOf(Class<?> declared) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = declared; type != null && isDeclaredType(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    /** The matches of ordinary rules that have yet to fire, in every agenda group. */
    List<InternalMatch> waitingMatches() {
        List<RuleAgendaItem> items = new ArrayList<>();
        do {
            session.flushPropagations();
            items.clear();
            for (AgendaGroup group :
                    session.getAgenda().getAgendaGroupsManager().getAgendaGroups()) {
                if (!group.getName().equals(NetworkBuilder.EVENT_GROUP)) {
                    items.addAll(((InternalAgendaGroup) group).getActivations());
                }
            }
            items.removeIf(item -> item.getRule().isQuery());
            items.sort(Comparator.comparingInt(item -> item.getRule().getLoadOrder()));
            for (RuleAgendaItem item : items) {
                session.getAgenda().evaluateQueriesForRule(item);
                item.getRuleExecutor().evaluateNetworkIfDirty(session);
            }
        } while (session.getAgenda().hasPendingPropagations());
        List<InternalMatch> matches = new ArrayList<>();
        for (RuleAgendaItem item : items) {
            for (TupleImpl tuple = item.getRuleExecutor().getActiveMatches().getFirst();
                    tuple != null;
                    tuple = tuple.getNext()) {
                matches.add((InternalMatch) tuple);
            }
        }
        return matches;
    }

    private boolean isDeclaredType(Class<?> type) {
        return type.getClassLoader() == session.network.classes;
    }
}
