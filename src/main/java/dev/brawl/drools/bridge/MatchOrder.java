package dev.brawl.drools.bridge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import lombok.AccessLevel;
import lombok.RequiredArgsConstructor;
import lombok.SneakyThrows;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.base.InitialFact;
import org.drools.base.rule.accessor.DataProvider;
import org.drools.core.QueryResultsImpl;
import org.drools.core.base.QueryRowWithSubruleIndex;
import org.drools.core.common.SuperCacheFixer;
import org.drools.core.reteoo.AccumulateNode;
import org.drools.core.reteoo.FromNode;
import org.drools.core.reteoo.LeftTupleSource;
import org.drools.core.reteoo.QueryElementNode;
import org.drools.core.reteoo.TupleImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;

/**
 * An order of matches that follows from the facts alone. Drools' own order depends on when each fact was last changed,
 * which no snapshot holds. Facts come oldest first, a {@code from} keeps its order, and the results of a query and the
 * keys of a {@code groupby} come by value. One of these serves while the network does not change.
 */
@RequiredArgsConstructor(access = AccessLevel.PACKAGE)
public final class MatchOrder implements Comparator<List<Object>> {
    private final InternalSession session;

    /** For the match before a {@code from}: the place of each object that it gives. */
    private @Nullable IdentityHashMap<TupleImpl, Map<Object, Long>> places;

    /** A match in a form that can be saved: its facts' ids, and a text for all else that tells it from its rule's others. */
    public record Identity(List<Long> facts, String variant) {}

    /** What {@link #compare} takes for this match. */
    public List<Object> keyOf(Match match) {
        return keyOf((TupleImpl) match, -1);
    }

    /** For each pattern after this index: a fact's handle, a place in a {@code from}, or an array of values. */
    List<Object> keyOf(TupleImpl match, int afterIndex) {
        List<Object> key = new ArrayList<>(4);
        for (TupleImpl tuple = match; tuple != null && tuple.getIndex() > afterIndex; tuple = tuple.getLeftParent()) {
            FactHandle handle = tuple.getFactHandle();
            LeftTupleSource node = SuperCacheFixer.getLeftTupleSource(tuple);
            if (handle == null || handle.getObject() instanceof InitialFact) {
                continue;
            }
            if (node instanceof FromNode<?> from) {
                key.add(placeOf(handle, from.getDataProvider(), tuple.getLeftParent()));
            } else if (node instanceof QueryElementNode) {
                key.add(handle.getObject());
            } else if (!(node instanceof AccumulateNode accumulate)) {
                key.add(handle);
            } else if (accumulate.getAccumulate().isGroupBy() && handle.getObject() instanceof Object[] results) {
                key.add(new Object[] {results[results.length - 1]});
            }
        }
        Collections.reverse(key);
        return key;
    }

    /** What tells this match from the others of its rule, in any session that has the same facts. */
    public Identity identityOf(Match match) {
        TupleImpl tuple = (TupleImpl) match;
        List<Long> facts = new ArrayList<>(2);
        Object[] ends = session.rules.terminals[MatchAgenda.rankOf(match)];
        int branch = Arrays.asList(ends).indexOf(SuperCacheFixer.asTerminalNode(tuple));
        StringBuilder variant = new StringBuilder(branch > 0 ? "or " + branch : "");
        for (Object part : keyOf(match)) {
            if (part instanceof FactHandle fact) {
                facts.add(fact.getId());
            } else if (part instanceof Object[] values) {
                for (Object value : values) {
                    FactHandle fact = isValue(value) ? null : session.handleOf(value);
                    variant.append(',').append(isValue(value) || session.owner.placeOf(value) >= 0 ? value : "");
                    if (fact != null) {
                        facts.add(fact.getId());
                    }
                }
            } else {
                variant.append('@').append(part);
            }
        }
        return new Identity(facts, variant.toString());
    }

    @Override
    public int compare(List<Object> one, List<Object> other) {
        int order = 0;
        for (int i = 0; order == 0 && i < Math.min(one.size(), other.size()); i++) {
            order = compareParts(one.get(i), other.get(i));
        }
        return order != 0 ? order : Integer.compare(one.size(), other.size());
    }

    /** Sorts a query's rows. Each was matched afresh, so the ids of what a {@code from} gave are in its order. */
    @SneakyThrows(IllegalAccessException.class)
    @SuppressWarnings("unchecked") // The field is declared so.
    void sort(QueryResultsImpl results) {
        ((List<QueryRowWithSubruleIndex>) FieldUtils.readField(results, "results", true))
                .sort(Comparator.comparingInt(QueryRowWithSubruleIndex::getSubruleIndex)
                        .thenComparing(MatchOrder::keyOf, this));
    }

    private static List<Object> keyOf(QueryRowWithSubruleIndex row) {
        return Stream.of(row.getHandles())
                .filter(Objects::nonNull)
                .map(handle -> handle.getObject() instanceof Object[] values ? values : (Object) handle)
                .toList();
    }

    /** An event is matched afresh each time. Otherwise a {@code from} keeps the ids of objects that it gave before. */
    private Long placeOf(FactHandle given, DataProvider source, TupleImpl before) {
        if (session.owner.isEvent(before.getRootTuple().getFactHandle().getObject())) {
            return given.getId();
        }
        places = places == null ? new IdentityHashMap<>() : places;
        Map<Object, Long> own = places.computeIfAbsent(before, first -> {
            Map<Object, Long> found = new HashMap<>();
            Iterator<?> all = source.getResults(before, session, source.createContext());
            all.forEachRemaining(each -> found.putIfAbsent(each, (long) found.size()));
            return found;
        });
        return own.getOrDefault(given.getObject(), Long.MAX_VALUE);
    }

    private int compareParts(Object one, Object other) {
        if (one instanceof Object[] these && other instanceof Object[] those) {
            return Arrays.compare(these, those, this::compareValues);
        }
        return Long.compare(numberOf(one), numberOf(other));
    }

    private static long numberOf(Object part) {
        return part instanceof FactHandle fact ? fact.getId() : part instanceof Long place ? place : -1;
    }

    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // Two values of one comparable class.
    private int compareValues(@Nullable Object one, @Nullable Object other) {
        if (one == other || one == null || other == null) {
            return Boolean.compare(one != null, other != null);
        } else if (session.owner.placeOf(one) >= 0 && session.owner.placeOf(other) >= 0) {
            return Long.compare(session.owner.placeOf(one), session.owner.placeOf(other));
        } else if (isValue(one) && one.getClass() == other.getClass() && one instanceof Comparable) {
            return ((Comparable<Object>) one).compareTo(other);
        }
        int order = Long.compare(factIdOf(one), factIdOf(other));
        order = order != 0 ? order : typeOf(one).compareTo(typeOf(other));
        return order != 0 ? order : one.toString().compareTo(other.toString());
    }

    private long factIdOf(Object value) {
        FactHandle fact = isValue(value) ? null : session.handleOf(value);
        return fact == null ? -1 : fact.getId();
    }

    /** Collections that are equal may be of other classes after a load. */
    private static String typeOf(Object value) {
        return value instanceof Collection || value instanceof Map
                ? ""
                : value.getClass().getName();
    }

    private static boolean isValue(@Nullable Object value) {
        return value == null
                || value instanceof String
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof Character
                || value instanceof Enum;
    }
}
