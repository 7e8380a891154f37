package dev.brawl.drools.bridge;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.drools.core.common.BaseNode;
import org.drools.core.reteoo.AlphaNode;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.JoinNode;
import org.drools.core.reteoo.LeftInputAdapterNode;
import org.drools.core.reteoo.LeftTupleSource;
import org.drools.core.reteoo.TerminalNode;
import org.jspecify.annotations.Nullable;

/** One way through the network from an event to a consequence. A rule has one, or one for each side of an {@code or}. */
public final class EventBranch {
    /** The rank of its rule. */
    public final int rank;

    final TerminalNode end;

    /** The node that an event reaches when it has passed the tests. */
    final LeftInputAdapterNode start;

    /** The nodes that test the event alone, in the order written. */
    final AlphaNode[] tests;

    /** The rest of the way; null if that needs Drools' memories. */
    final @Nullable JoinWalk walk;

    /** The nodes that let nothing pass while no fact has reached them. */
    final List<BetaNode> needFacts = new ArrayList<>();

    EventBranch(TerminalNode end) {
        this.end = end;
        this.rank = end.getRule().getLoadOrder();
        LeftTupleSource first = end.getLeftTupleSource();
        while (!(first instanceof LeftInputAdapterNode)) {
            // An "if" may fire before the later patterns have matched.
            if (first instanceof JoinNode join
                    && !join.inputIsTupleToObjectNode()
                    && !end.getRule().hasNamedConsequences()) {
                needFacts.add(join);
            }
            first = first.getLeftTupleSource();
        }
        start = (LeftInputAdapterNode) first;
        Deque<AlphaNode> path = new ArrayDeque<>();
        for (BaseNode node = start.getParent(); node instanceof AlphaNode test; node = test.getParent()) {
            path.addFirst(test);
        }
        tests = path.toArray(new AlphaNode[0]);
        walk = end.getRule().hasNamedConsequences() ? null : JoinWalk.between(start, end.getLeftTupleSource(), end);
    }

    /** Whether the event is its whole match. */
    public boolean isEventAlone() {
        return walk != null && walk.nodes.length == 0;
    }

    /** Whether its matches come in their order, and stay as they are. Those in Drools' memories do neither. */
    public boolean isWalked() {
        return walk != null;
    }

    /** Whether the two part only after the event's own tests. */
    public boolean startsLike(EventBranch other) {
        return start.getParent().getId() == other.start.getParent().getId();
    }

    /** The type that its first pattern names. */
    Class<?> type() {
        return RuleBase.classOf(start.getObjectTypeNode());
    }

    /** How many of its tests the event passes, before one fails. */
    int testsPassed(EventHandle event) {
        int passed = 0;
        while (passed < tests.length && event.passes(tests[passed].getConstraint())) {
            passed++;
        }
        return passed;
    }

    /** Whether its test with this number is the other's node too. The earlier ones then are as well. */
    boolean sharesTest(int test, EventBranch other) {
        return test < tests.length && tests[test].getId() == other.tests[test].getId();
    }
}
