package dev.brawl.drools.bridge;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;
import org.drools.base.reteoo.NodeTypeEnums;
import org.drools.core.reteoo.AccumulateNode;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.LeftTupleSource;
import org.drools.core.reteoo.Sink;
import org.drools.core.reteoo.TupleToObjectNode;
import org.jspecify.annotations.Nullable;

/**
 * A row of nodes that join no fact: {@code from}, and so {@code Entity(…)}; {@code eval}; and {@code not},
 * {@code exists} or {@code accumulate} over those. An event is matched once, so it need not enter their memories, which
 * would cost several times as much as the tests. A {@link JoinSearch} takes it along them.
 */
final class JoinWalk {
    final LeftTupleSource[] nodes;

    /** For each node that has conditions inside it, the walk through those. */
    final @Nullable JoinWalk[] inner;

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

    /** The walk inside a {@code not}, {@code exists} or {@code accumulate}; null for any other node, or with facts. */
    static @Nullable JoinWalk inside(LeftTupleSource node) {
        boolean nests = node instanceof AccumulateNode sum
                ? !sum.getAccumulate().isGroupBy()
                : node.getType() == NodeTypeEnums.NotNode || node.getType() == NodeTypeEnums.ExistsNode;
        return nests && ((BetaNode) node).getRightInput().getParent() instanceof TupleToObjectNode found
                ? between(node.getLeftTupleSource(), found.getLeftTupleSource(), found)
                : null;
    }

    /** The node with this number, or what follows the last. */
    Sink sinkAt(int at) {
        return at < nodes.length ? (Sink) nodes[at] : end;
    }
}
