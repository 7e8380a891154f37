package dev.brawl.drools.bridge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lombok.RequiredArgsConstructor;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.PropagationContext;
import org.drools.core.phreak.RuleAgendaItem;
import org.drools.core.phreak.RuleExecutor;
import org.drools.core.reteoo.BetaMemory;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.LeftInputAdapterNode;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.PathMemory;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.Match;

/**
 * Matches the branches that need Drools' memories: those with a fact, an {@code accumulate}, a query or an {@code if}.
 * The memories hold one event at a time, and Drools works out only the rule whose turn it is.
 */
@RequiredArgsConstructor
final class FactJoins {
    private final InternalSession session;

    /** A copy of the event's handle, which leads to nothing but what was made here. */
    private @Nullable InternalFactHandle entered;

    /** Rules share these nodes, so entering one for each rule would cost the square of their number. */
    private final Set<LeftInputAdapterNode> starts = new HashSet<>();

    void addMatches(InternalFactHandle event, EventBranch branch, List<Match> matches) {
        flush();
        for (BetaNode join : branch.needFacts) {
            if (!(session.getNodeMemories().peekNodeMemory(join) instanceof BetaMemory<?> memory)
                    || memory.getCounter() == 0) {
                return;
            }
        }
        if (session.owner.hasFiredSinceAsked()) {
            withdraw();
        }
        evaluate(event, branch, matches);
    }

    void refresh(InternalFactHandle event, EventBranch branch) {
        flush();
        evaluate(event, branch, new ArrayList<>());
    }

    /** Takes out this event, if it is the one in the memories. */
    void withdraw(InternalFactHandle event) {
        if (entered != null && entered.getId() == event.getId()) {
            withdraw();
        }
    }

    private void flush() {
        if (session.getAgenda().hasPendingPropagations()) {
            session.flushPropagations();
        }
    }

    /** To match again, an event is withdrawn and enters anew, since an update would leak memory. */
    private void withdraw() {
        InternalFactHandle event = entered;
        if (event != null) {
            ObjectTypeNode.doRetractObject(event, session.change(PropagationContext.Type.DELETION, event), session);
            entered = null;
            starts.clear();
        }
    }

    private void evaluate(InternalFactHandle event, EventBranch branch, List<Match> matches) {
        InternalFactHandle copy = entered;
        if (copy == null || copy.getId() != event.getId()) {
            withdraw();
            copy = new DefaultFactHandle(event.getId(), event.getObject(), 0, session.getDefaultEntryPoint());
            entered = copy;
        }

        if (starts.add(branch.start)) {
            branch.start.assertObject(copy, session.change(PropagationContext.Type.INSERTION, copy), session);
        }
        PathMemory path = session.getNodeMemory(branch.end);
        RuleAgendaItem item = path.getRuleAgendaItem();
        if (item != null && item.isQueued()) {
            RuleExecutor executor = item.getRuleExecutor();
            session.getAgenda().evaluateQueriesForRule(item);
            executor.evaluateNetworkIfDirty(session);
            while (executor.getActiveMatches().getFirst() instanceof RuleTerminalNodeLeftTuple match) {
                executor.removeActiveTuple(match);
                matches.add(match);
            }
            item.remove();
        }
    }
}
