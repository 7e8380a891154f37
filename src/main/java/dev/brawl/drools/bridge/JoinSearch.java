package dev.brawl.drools.bridge;

import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lombok.RequiredArgsConstructor;
import org.apache.commons.lang3.ClassUtils;
import org.drools.base.reteoo.AccumulateContextEntry;
import org.drools.base.reteoo.NodeTypeEnums;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.accessor.DataProvider;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.core.common.BetaConstraints;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.phreak.PhreakAccumulateNode;
import org.drools.core.reteoo.AccumulateNode;
import org.drools.core.reteoo.EvalConditionNode;
import org.drools.core.reteoo.FromNode;
import org.drools.core.reteoo.TupleFactory;
import org.drools.core.reteoo.TupleImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.Match;

/** One search for the matches along a {@link JoinWalk}. Nothing in the world changes while it runs. */
@RequiredArgsConstructor
final class JoinSearch {
    private final InternalSession session;

    /** What an inner walk gave without reading a joined entity, and so would give for every other one. */
    private @Nullable Map<JoinWalk, @Nullable Object> known;

    /** Adds each of the event's matches, in the order of the {@code from}s. */
    void addMatches(JoinWalk walk, InternalFactHandle event, List<Match> matches) {
        search(
                walk,
                0,
                TupleFactory.createLeftTuple(walk.sinkAt(0), event, false),
                match -> !matches.add((Match) match));
    }

    /** Whether anything matches behind this partial match. */
    boolean findsAny(JoinWalk walk, TupleImpl before) {
        return search(walk, 0, before, match -> true);
    }

    /** Offers each match from this node on, until one is taken. Returns whether one was. */
    @SuppressWarnings("unchecked") // Nodes hand out raw constraints, and each takes the context that it makes.
    private boolean search(JoinWalk walk, int at, TupleImpl before, Predicate<TupleImpl> takes) {
        if (at == walk.nodes.length) {
            return takes.test(before);
        } else if (walk.nodes[at] instanceof FromNode<?> from) {
            DataProvider source = from.getDataProvider();
            for (Iterator<?> all = source.getResults(before, session, source.createContext()); all.hasNext(); ) {
                InternalFactHandle given = handleOf(from, all.next());
                if (given != null
                        && passes(from.getAlphaConstraints(), from.getBetaConstraints(), before, given)
                        && goOn(walk, at, before, given, takes)) {
                    return true;
                }
            }
            return false;
        } else if (walk.nodes[at] instanceof EvalConditionNode eval) {
            return eval.getCondition()
                            .isAllowed(before, session, eval.getCondition().createContext())
                    && goOn(walk, at, before, null, takes);
        }
        Object result = resultInside(walk, at, before);
        if (walk.nodes[at] instanceof AccumulateNode sum) {
            InternalFactHandle total = result == null ? null : new DefaultFactHandle(0, result);
            return total != null
                    && passes(sum.getResultConstraints(), sum.getResultBinder(), before, total)
                    && goOn(walk, at, before, total, takes);
        }
        return Objects.equals(result, walk.nodes[at].getType() == NodeTypeEnums.ExistsNode)
                && goOn(walk, at, before, null, takes);
    }

    private boolean goOn(
            JoinWalk walk, int at, TupleImpl before, @Nullable InternalFactHandle added, Predicate<TupleImpl> takes) {
        return search(walk, at + 1, TupleFactory.createLeftTuple(added, before, walk.sinkAt(at + 1)), takes);
    }

    private @Nullable InternalFactHandle handleOf(FromNode<?> from, @Nullable Object object) {
        if (!from.getResultClass().isInstance(object)) {
            return null;
        }
        // Drools first looks for the object among the facts, where no entity is.
        return session.owner.placeOf(object) >= 0
                ? new EntityHandle(session.getHandleFactory().getNextId(), object)
                : from.createFactHandle(session, object);
    }

    private <C> boolean passes(
            AlphaNodeFieldConstraint[] own, BetaConstraints<C> joining, TupleImpl before, InternalFactHandle handle) {
        for (AlphaNodeFieldConstraint test : own) {
            if (!test.isAllowed(handle, session)) {
                return false;
            }
        }
        C context = joining.createContext();
        joining.updateFromTuple(context, session, before);
        return joining.isAllowedCachedLeft(context, handle);
    }

    /** The result of an {@code accumulate}, or whether a {@code not} or {@code exists} finds anything. */
    private @Nullable Object resultInside(JoinWalk walk, int at, TupleImpl before) {
        JoinWalk inner = Objects.requireNonNull(walk.inner[at]);
        if (known != null && known.containsKey(inner)) {
            return known.get(inner);
        }
        long reads = readsOf(before);
        long dice = session.owner.diceState();
        Object result = walk.nodes[at] instanceof AccumulateNode sum
                ? accumulate(sum.getAccumulate(), inner, before)
                : (Object) findsAny(inner, before);
        if (before.getIndex() > 0
                && reads >= 0
                && reads == readsOf(before)
                && dice == session.owner.diceState()
                && isUnchangeable(result)) {
            known = known == null ? new IdentityHashMap<>() : known;
            known.put(inner, result);
        }
        return result;
    }

    private @Nullable Object accumulate(Accumulate sum, JoinWalk inputs, TupleImpl before) {
        Object memory = sum.createWorkingMemoryContext();
        AccumulateContextEntry state = new AccumulateContextEntry(null);
        PhreakAccumulateNode.initContext(memory, session, sum, before, state);
        search(inputs, 0, before, input -> {
            sum.accumulate(memory, state, input, input.getFactHandleForEvaluation(), session);
            return false;
        });
        return sum.getResult(memory, state, before, session);
    }

    /** How often the entities of a partial match have been read; -1 if it has other objects, whose reads nobody counts. */
    private static long readsOf(TupleImpl match) {
        long reads = 0;
        for (TupleImpl tuple = match; tuple.getIndex() > 0; tuple = tuple.getLeftParent()) {
            if (tuple.getFactHandle() instanceof EntityHandle entity) {
                reads += entity.reads;
            } else if (tuple.getFactHandle() != null) {
                return -1;
            }
        }
        return reads;
    }

    /** Each match gets a collection of its own, since its consequence may change that. */
    private static boolean isUnchangeable(@Nullable Object result) {
        return result instanceof Object[] several
                ? Stream.of(several).allMatch(JoinSearch::isUnchangeable)
                : result == null || ClassUtils.isPrimitiveWrapper(result.getClass());
    }

    @SuppressWarnings("serial") // Inherited, and never written out.
    private static final class EntityHandle extends DefaultFactHandle {
        int reads;

        EntityHandle(long id, Object entity) {
            super(id, entity);
        }

        @Override
        public Object getObject() {
            reads++;
            return super.getObject();
        }
    }
}
