package dev.brawl.drools.bridge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.drools.base.reteoo.NodeTypeEnums;
import org.drools.base.rule.ContextEntry;
import org.drools.base.rule.accessor.DataProvider;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.base.rule.constraint.BetaConstraint;
import org.drools.core.common.BaseNode;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.SuperCacheFixer;
import org.drools.core.reteoo.AccumulateNode;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.EvalConditionNode;
import org.drools.core.reteoo.FromNode;
import org.drools.core.reteoo.LeftInputAdapterNode;
import org.drools.core.reteoo.LeftTupleNode;
import org.drools.core.reteoo.LeftTupleSource;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.reteoo.TupleMemory;
import org.drools.core.util.FastIterator;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.Match;

/**
 * The nodes that one match went through, which can test whether it still holds. Putting the event through the network
 * again would make all the other matches anew, once for each of them.
 */
public final class MatchPath {
    private final InternalSession session;
    private final Predicate<BooleanSupplier> judge;
    private final List<Hop> hops = new ArrayList<>();
    private final TerminalNode end;
    private boolean simple = true;
    private boolean searchesFacts;

    /** A node, the part of the match before it, and the object that it added. */
    private record Hop(LeftTupleSource node, TupleImpl before, InternalFactHandle handle) {}

    /**
     * One matched object.
     *
     * @param id a number that rises in the order in which facts were inserted, or a {@code from} gave its objects
     * @param computed whether it is no fact, so that it has another id each time
     */
    public record Part(@Nullable Object object, long id, boolean computed) {}

    /** Notes the path of a fresh match. The judge runs each condition, and says whether it counts as true. */
    public MatchPath(Match match, DroolsSession drools, Predicate<BooleanSupplier> judge) {
        this.session = drools.session;
        this.judge = judge;
        this.end = ((RuleTerminalNodeLeftTuple) match).getTerminalNode();
        for (TupleImpl tuple = (TupleImpl) match; tuple != null; tuple = tuple.getLeftParent()) {
            LeftTupleSource node = ((LeftTupleNode) tuple.getSink()).getLeftTupleSource();
            hops.add(new Hop(node, Objects.requireNonNullElse(tuple.getLeftParent(), tuple), tuple.getFactHandle()));
            simple &= isSimple(node, tuple.getFactHandle() != null);
            searchesFacts |= node instanceof BetaNode search && !isJoin(search) && !search.inputIsTupleToObjectNode();
        }
        Collections.reverse(hops);
    }

    /** The objects of one type that the patterns of a walked match have matched. */
    public static <T> List<T> objectsOf(Match match, Class<T> type) {
        List<T> found = new ArrayList<>(2);
        for (TupleImpl tuple = (TupleImpl) match; tuple != null; tuple = tuple.getLeftParent()) {
            Object object =
                    tuple.getFactHandle() == null ? null : tuple.getFactHandle().getObject();
            if (type.isInstance(object)
                    && !found.contains(object)
                    && !(SuperCacheFixer.getLeftTupleSource(tuple) instanceof AccumulateNode)) {
                found.add(type.cast(object));
            }
        }
        return found;
    }

    /** A number for the way that it took through the rule's {@code or}s. */
    public int branch() {
        return end.getId();
    }

    /** That way, and the rule's others that start as it does. An {@code if} passes a match from one to another. */
    public List<EventBranch> branchesOfRule() {
        EventBranch own = session.rules.branchOf(end);
        return end.getRule().hasNamedConsequences()
                ? Stream.of(session.rules.terminals[own.rank])
                        .map(session.rules::branchOf)
                        .filter(own::startsLike)
                        .toList()
                : List.of(own);
    }

    /** Whether the event still passes the tests of the first pattern. */
    public boolean eventPasses() {
        return holds(hops.get(0));
    }

    /** Its objects, pattern by pattern, with the key of a group, and without sums and counts. */
    public List<Part> parts() {
        List<Part> parts = new ArrayList<>();
        for (Hop hop : hops) {
            int type = hop.node.getType();
            if (type == NodeTypeEnums.QueryElementNode && hop.handle.getObject() instanceof Object[] row) {
                for (Object result : row) {
                    parts.add(new Part(result, 0, true));
                }
            } else if (hop.node instanceof AccumulateNode groups
                    && groups.getAccumulate().isGroupBy()
                    && hop.handle.getObject() instanceof Object[] results) {
                parts.add(new Part(results[results.length - 1], 0, true));
            } else if (hop.handle != null && type != NodeTypeEnums.AccumulateNode) {
                boolean computed = type == NodeTypeEnums.FromNode || type == NodeTypeEnums.ReactiveFromNode;
                parts.add(new Part(hop.handle.getObject(), hop.handle.getId(), computed));
            }
        }
        return parts;
    }

    /** Whether {@link #holds} works. It does not if the match has a part that only the network can work out, such as a sum. */
    public boolean canRecheck() {
        return simple;
    }

    /** Whether it asks if some fact exists, so that the network must first learn of new and deleted ones. */
    public boolean searchesFacts() {
        return searchesFacts;
    }

    /** Whether every condition on the path is still true. */
    public boolean holds() {
        for (Hop hop : hops) {
            if (!holds(hop)) {
                return false;
            }
        }
        return true;
    }

    /** The match of an {@code if} ends in a join that has no object. */
    private static boolean isSimple(LeftTupleSource node, boolean hasObject) {
        return switch (node.getType()) {
            case NodeTypeEnums.JoinNode -> hasObject && !((BetaNode) node).inputIsTupleToObjectNode();
            case NodeTypeEnums.NotNode, NodeTypeEnums.ExistsNode ->
                !((BetaNode) node).inputIsTupleToObjectNode() || JoinWalk.inside(node) != null;
            case NodeTypeEnums.FromNode -> hasObject;
            case NodeTypeEnums.EvalConditionNode -> true;
            default -> node instanceof LeftInputAdapterNode;
        };
    }

    private static boolean isJoin(LeftTupleSource node) {
        return node.getType() == NodeTypeEnums.JoinNode;
    }

    private boolean holds(Hop hop) {
        if (hop.node instanceof LeftInputAdapterNode start) {
            return passes(start.getObjectSource(), hop.handle);
        } else if (hop.node instanceof EvalConditionNode eval) {
            Object context = eval.getCondition().createContext();
            return judge.test(() -> eval.getCondition().isAllowed(hop.before, session, context));
        } else if (hop.node instanceof FromNode<?> from) {
            boolean holds = judge.test(() -> provides(from.getDataProvider(), hop));
            for (AlphaNodeFieldConstraint test : from.getAlphaConstraints()) {
                holds = holds && passes(test, hop.handle);
            }
            return holds && joins(from.getBetaConstraints().getConstraints(), hop.before, hop.handle);
        }
        BetaNode node = (BetaNode) hop.node;
        if (isJoin(node)) {
            return hop.handle.isValid()
                    && passes(node.getRightInput().getParent(), hop.handle)
                    && joins(node.getConstraints(), hop.before, hop.handle);
        }
        JoinWalk inner = JoinWalk.inside(node);
        return judge.test(() ->
                (inner != null ? new JoinSearch(session).findsAny(inner, hop.before) : findsFact(node, hop.before))
                        == (node.getType() == NodeTypeEnums.ExistsNode));
    }

    private boolean provides(DataProvider source, Hop hop) {
        Object wanted = hop.handle.getObject();
        for (Iterator<?> all = source.getResults(hop.before, session, source.createContext()); all.hasNext(); ) {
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
        return judge.test(() -> constraint.isAllowed(handle, session));
    }

    @SuppressWarnings("unchecked") // Nodes hand out raw constraints, and each takes the context that it makes.
    private boolean joins(BetaConstraint<?>[] constraints, TupleImpl before, InternalFactHandle handle) {
        for (BetaConstraint<?> each : constraints) {
            BetaConstraint<ContextEntry> constraint = (BetaConstraint<ContextEntry>) each;
            ContextEntry context = constraint.createContext();
            context.updateFromTuple(session, before);
            if (!judge.test(() -> constraint.isAllowedCachedLeft(context, handle))) {
                return false;
            }
        }
        return true;
    }
}
