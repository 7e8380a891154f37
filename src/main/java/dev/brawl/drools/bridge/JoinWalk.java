package dev.brawl.drools.bridge;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.drools.base.reteoo.NodeTypeEnums;
import org.drools.base.rule.accessor.DataProvider;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.core.common.BetaConstraints;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.EvalConditionNode;
import org.drools.core.reteoo.FromNode;
import org.drools.core.reteoo.LeftTuple;
import org.drools.core.reteoo.LeftTupleSource;
import org.drools.core.reteoo.RuleTerminalNode;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.reteoo.Sink;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.reteoo.TupleToObjectNode;
import org.jspecify.annotations.Nullable;

/**
 * A row of nodes that join no fact: {@code from}, and so {@code Entity(…)}; {@code eval}; and {@code not} or
 * {@code exists} over those. An event is matched once, so it need not enter their memories, which would cost several
 * times as much as the tests.
 */
final class JoinWalk {
    private final LeftTupleSource[] nodes;

    /** For each {@code not} or {@code exists}, the walk inside it. */
    private final @Nullable JoinWalk[] inner;

    private final Sink end;

    private JoinWalk(LeftTupleSource[] nodes, Sink end) {
        this.nodes = nodes;
        this.end = end;
        inner = Stream.of(nodes).map(JoinWalk::inside).toArray(JoinWalk[]::new);
    }

    /** The walk from one node, up to and including a later one; null if a node needs its memory. */
    static @Nullable JoinWalk between(LeftTupleSource start, LeftTupleSource last, Sink end) {
        Deque<LeftTupleSource> nodes = new ArrayDeque<>();
        for (LeftTupleSource node = last; node.getId() != start.getId(); node = node.getLeftTupleSource()) {
            int type = node.getType();
            if (type != NodeTypeEnums.FromNode && type != NodeTypeEnums.EvalConditionNode && inside(node) == null) {
                return null;
            }
            nodes.addFirst(node);
        }
        return new JoinWalk(nodes.toArray(new LeftTupleSource[0]), end);
    }

    /** The walk inside a {@code not} or an {@code exists}; null for any other node, and for one that joins facts. */
    static @Nullable JoinWalk inside(LeftTupleSource node) {
        boolean searches = node.getType() == NodeTypeEnums.NotNode || node.getType() == NodeTypeEnums.ExistsNode;
        return searches && ((BetaNode) node).getRightInput().getParent() instanceof TupleToObjectNode found
                ? between(node.getLeftTupleSource(), found.getLeftTupleSource(), found)
                : null;
    }

    boolean isEmpty() {
        return nodes.length == 0;
    }

    /** Adds each of the event's matches, in the order of the {@code from}s. */
    void addMatches(
            InternalFactHandle event, InternalSession session, List<? super RuleTerminalNodeLeftTuple> matches) {
        TupleImpl first = isEmpty()
                ? new RuleTerminalNodeLeftTuple(event, end, false)
                : new LeftTuple(event, (Sink) nodes[0], false);
        walk(0, first, session, matches);
    }

    /** Whether anything matches behind this partial match. */
    boolean findsAny(TupleImpl before, InternalSession session) {
        return walk(0, before, session, null);
    }

    /** With no list to fill, it stops at the first match, and returns true. */
    private boolean walk(
            int at,
            TupleImpl before,
            InternalSession session,
            @Nullable List<? super RuleTerminalNodeLeftTuple> matches) {
        if (at == nodes.length) {
            return matches == null || !matches.add((RuleTerminalNodeLeftTuple) before);
        } else if (nodes[at] instanceof FromNode<?> from) {
            DataProvider source = from.getDataProvider();
            for (Iterator<?> all = source.getResults(before, session, source.createContext()); all.hasNext(); ) {
                InternalFactHandle given = matchingHandle(from, all.next(), before, session);
                if (given != null && walk(at + 1, extend(at, before, given), session, matches)) {
                    return true;
                }
            }
            return false;
        }
        boolean holds = nodes[at] instanceof EvalConditionNode eval
                ? eval.getCondition()
                        .isAllowed(before, session, eval.getCondition().createContext())
                : Objects.requireNonNull(inner[at]).findsAny(before, session)
                        == (nodes[at].getType() == NodeTypeEnums.ExistsNode);
        return holds && walk(at + 1, extend(at, before, null), session, matches);
    }

    private static @Nullable InternalFactHandle matchingHandle(
            FromNode<?> from, @Nullable Object object, TupleImpl before, InternalSession session) {
        if (!from.getResultClass().isInstance(object)) {
            return null;
        }
        // Drools first looks for the object among the facts, where no entity is.
        InternalFactHandle handle = session.owner.placeOf(object) >= 0
                ? new DefaultFactHandle(session.getHandleFactory().getNextId(), object)
                : from.createFactHandle(session, object);
        for (AlphaNodeFieldConstraint test : from.getAlphaConstraints()) {
            if (!test.isAllowed(handle, session)) {
                return null;
            }
        }
        return joins(from.getBetaConstraints(), before, handle, session) ? handle : null;
    }

    private static <C> boolean joins(
            BetaConstraints<C> constraints, TupleImpl before, InternalFactHandle handle, InternalSession session) {
        C context = constraints.createContext();
        constraints.updateFromTuple(context, session, before);
        return constraints.isAllowedCachedLeft(context, handle);
    }

    private TupleImpl extend(int at, TupleImpl before, @Nullable InternalFactHandle added) {
        Sink next = at + 1 < nodes.length ? (Sink) nodes[at + 1] : end;
        return next instanceof RuleTerminalNode
                ? new RuleTerminalNodeLeftTuple(added, before, next)
                : new LeftTuple(added, before, next);
    }
}
