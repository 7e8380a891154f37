package dev.brawl.drools.session;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.drools.base.reteoo.NodeTypeEnums;
import org.drools.base.rule.ContextEntry;
import org.drools.base.rule.accessor.DataProvider;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.base.rule.constraint.BetaConstraint;
import org.drools.core.common.BaseNode;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.EvalConditionNode;
import org.drools.core.reteoo.FromNode;
import org.drools.core.reteoo.LeftInputAdapterNode;
import org.drools.core.reteoo.LeftTupleNode;
import org.drools.core.reteoo.LeftTupleSource;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.reteoo.TupleMemory;
import org.drools.core.util.FastIterator;
import org.jspecify.annotations.Nullable;

/**
 * Tests whether one match still holds, node by node along its path. Putting the event through the network again would
 * make all the other matches anew, once for each of them.
 */
final class Recheck {
    private final WorldSession session;
    private final List<Step> steps;

    /** A node, the part of the match before it, and the object that it added. */
    private record Step(LeftTupleSource node, TupleImpl before, InternalFactHandle handle) {}

    private Recheck(WorldSession session, List<Step> steps) {
        this.session = session;
        this.steps = steps;
    }

    /** Notes the path of a fresh match; null if it has a part that only the network can work out, such as a sum. */
    static @Nullable Recheck of(TupleImpl match, WorldSession session) {
        List<Step> steps = new ArrayList<>();
        for (TupleImpl tuple = match; tuple != null; tuple = tuple.getLeftParent()) {
            LeftTupleSource node = ((LeftTupleNode) tuple.getSink()).getLeftTupleSource();
            if (!isSimple(node)) {
                return null;
            }
            steps.add(new Step(node, Objects.requireNonNullElse(tuple.getLeftParent(), tuple), tuple.getFactHandle()));
        }
        Collections.reverse(steps);
        return new Recheck(session, steps);
    }

    /** Whether it asks if some fact exists, so that the network must first learn of new and deleted ones. */
    boolean searchesFacts() {
        return steps.stream().anyMatch(step -> step.node instanceof BetaNode && !isJoin(step.node));
    }

    boolean holds() {
        return steps.stream().allMatch(this::holds);
    }

    private static boolean isSimple(LeftTupleSource node) {
        return switch (node.getType()) {
            case NodeTypeEnums.JoinNode, NodeTypeEnums.NotNode, NodeTypeEnums.ExistsNode ->
                !((BetaNode) node).inputIsTupleToObjectNode();
            case NodeTypeEnums.FromNode, NodeTypeEnums.EvalConditionNode -> true;
            default -> node instanceof LeftInputAdapterNode;
        };
    }

    private static boolean isJoin(LeftTupleSource node) {
        return node.getType() == NodeTypeEnums.JoinNode;
    }

    private boolean holds(Step step) {
        if (step.node instanceof LeftInputAdapterNode start) {
            return passes(start.getObjectSource(), step.handle);
        } else if (step.node instanceof EvalConditionNode eval) {
            Object context = eval.getCondition().createContext();
            return still(() -> eval.getCondition().isAllowed(step.before, session, context));
        } else if (step.node instanceof FromNode<?> from) {
            return still(() -> provides(from.getDataProvider(), step))
                    && List.of(from.getAlphaConstraints()).stream().allMatch(each -> passes(each, step.handle))
                    && joins(from.getBetaConstraints().getConstraints(), step.before, step.handle);
        }
        BetaNode node = (BetaNode) step.node;
        if (isJoin(node)) {
            return step.handle.isValid()
                    && passes(node.getRightInput().getParent(), step.handle)
                    && joins(node.getConstraints(), step.before, step.handle);
        }
        return still(() -> findsFact(node, step.before) == (node.getType() == NodeTypeEnums.ExistsNode));
    }

    private boolean provides(DataProvider source, Step step) {
        Object wanted = step.handle.getObject();
        for (Iterator<?> all = source.getResults(step.before, session, source.createContext()); all.hasNext(); ) {
            if (wanted.equals(all.next())) {
                return true;
            }
        }
        return false;
    }

    private boolean findsFact(BetaNode node, TupleImpl before) {
        TupleMemory facts = BetaNode.getBetaMemory(node, session).getRightTupleMemory();
        FastIterator<TupleImpl> next = node.getRightIterator(facts);
        for (TupleImpl fact = node.getFirstRightTuple(before, facts, next); fact != null; fact = next.next(fact)) {
            if (joins(node.getConstraints(), before, fact.getFactHandle())) {
                return true;
            }
        }
        return false;
    }

    /** The constraints are tested in the order written, since an earlier one may guard a later one. */
    private boolean passes(BaseNode last, InternalFactHandle handle) {
        return !(last instanceof AlphaNode node)
                || (passes(node.getParent(), handle) && passes(node.getConstraint(), handle));
    }

    private boolean passes(AlphaNodeFieldConstraint constraint, InternalFactHandle handle) {
        return still(() -> constraint.isAllowed(handle, session));
    }

    @SuppressWarnings("unchecked") // Nodes hand out raw constraints, and each takes the context that it makes.
    private boolean joins(BetaConstraint<?>[] constraints, TupleImpl before, InternalFactHandle handle) {
        for (BetaConstraint<?> each : constraints) {
            BetaConstraint<ContextEntry> constraint = (BetaConstraint<ContextEntry>) each;
            ContextEntry context = constraint.createContext();
            context.updateFromTuple(session, before);
            if (!still(() -> constraint.isAllowedCachedLeft(context, handle))) {
                return false;
            }
        }
        return true;
    }

    /** A match that has won its draw does not draw again, which would square the odds. */
    private boolean still(BooleanSupplier condition) {
        boolean[] holds = {false};
        return session.context.drawsDice(() -> holds[0] = condition.getAsBoolean()) || holds[0];
    }
}
