package dev.brawl.drools.bridge;

import java.util.Objects;
import org.drools.base.rule.EntryPointId;
import org.drools.core.WorkingMemoryEntryPoint;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.PhreakPropagationContext;
import org.drools.core.common.PropagationContext;
import org.drools.core.phreak.RuleAgendaItem;
import org.drools.core.phreak.RuleExecutor;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.reteoo.TupleImpl;
import org.drools.kiesession.consequence.DefaultKnowledgeHelper;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.BeforeMatchFiredEvent;
import org.kie.api.runtime.rule.Match;

/** Puts one event at a time through a session's network, and lets its owner fire the matches. */
public final class EventHandle implements Firing {
    private final InternalSession session;
    private final DefaultKnowledgeHelper helper;
    private final WorkingMemoryEntryPoint entryPoint;
    private @Nullable InternalFactHandle handle;
    private boolean listened;
    private @Nullable BeforeMatchFiredEvent announced;

    /** A handle with no event yet. */
    public EventHandle(DroolsSession drools) {
        session = drools.session;
        helper = new DefaultKnowledgeHelper(session);
        entryPoint = session.getDefaultEntryPoint();
    }

    /** Whether it holds an event. */
    public boolean isInserted() {
        return handle != null;
    }

    /** Takes an event, and does not match it yet. */
    public void insert(Object event) {
        var ids = session.getHandleFactory();
        handle = new DefaultFactHandle(ids.getNextId(), event, ids.getRecency(), entryPoint);
        if (session.exposed) {
            session.getObjectStore().addHandle(handle, event);
            session.getRuleRuntimeEventSupport()
                    .fireObjectInserted(change(PropagationContext.Type.INSERTION), handle, event, session);
        }
    }

    /** Undoes the event's matches. Matching again takes this and {@link #match}, since an update would leak memory. */
    public void unmatch() {
        if (handle().hasMatches()) {
            ObjectTypeNode.doRetractObject(handle, change(PropagationContext.Type.DELETION), session);
        }
    }

    /** Puts the event through the network, and gives each of its matches to the session's owner. */
    public void match(RuleBase.Entrances entrances) {
        PropagationContext change = change(PropagationContext.Type.INSERTION);
        for (ObjectTypeNode entrance : entrances.nodes) {
            entrance.propagateAssert(handle, change, session);
        }
        emptyAgenda(true);
    }

    /** Brings the network's memories up to date with the facts, and drops the event matches that this makes. */
    public void refreshNetwork() {
        emptyAgenda(false);
    }

    /** Prepares {@link #run} for a rule's match, or with null for the event alone. {@link #endFiring} must follow. */
    public void beginFiring(int rank, @Nullable Match match) {
        RuleTerminalNodeLeftTuple tuple = match == null
                ? new RuleTerminalNodeLeftTuple(handle, session.rules.terminals[rank][0], false)
                : (RuleTerminalNodeLeftTuple) match;
        helper.setActivation(tuple);
        listened = session.exposed;
        if (listened) {
            announced = session.getAgendaEventSupport().fireBeforeActivationFired(tuple, session);
            session.getRuleEventSupport().onBeforeMatchFire(tuple);
        }
    }

    @Override
    public void run() throws Exception {
        RuleTerminalNodeLeftTuple tuple = (RuleTerminalNodeLeftTuple) helper.getMatch();
        OrdinaryConsequence.typed(tuple.getConsequence()).evaluate(helper, session);
    }

    /** Tells the listeners that the consequence has ended. */
    public void endFiring() {
        if (listened) {
            session.getRuleEventSupport().onAfterMatchFire(helper.getMatch());
            session.getAgendaEventSupport().fireAfterActivationFired(helper.getMatch(), session, announced);
            announced = null;
        }
        helper.reset();
    }

    /** Removes the event, if it holds one. */
    public void delete() {
        if (handle == null) {
            return;
        }
        unmatch();
        Object event = handle.getObject();
        if (session.exposed && session.getObjectStore().getHandleForObject(event) != null) {
            session.getObjectStore().removeHandle(handle);
            session.getRuleRuntimeEventSupport()
                    .fireObjectRetracted(change(PropagationContext.Type.DELETION), handle, event, session);
        }
        handle = null;
    }

    /** Empties the event rules' agenda group. Matches of enclosing events are dropped, since those match again. */
    private void emptyAgenda(boolean keepOwn) {
        for (RuleAgendaItem item = session.eventGroup.peek(); item != null; item = session.eventGroup.peek()) {
            RuleExecutor executor = item.getRuleExecutor();
            session.getAgenda().evaluateQueriesForRule(item);
            executor.evaluateNetworkIfDirty(session);
            while (executor.getActiveMatches().getFirst() instanceof RuleTerminalNodeLeftTuple tuple) {
                executor.removeActiveTuple(tuple);
                if (keepOwn && startsWithEvent(tuple)) {
                    session.owner.addMatch(item.getRule().getLoadOrder(), tuple);
                }
            }
            item.remove();
        }
    }

    private boolean startsWithEvent(TupleImpl match) {
        TupleImpl root = match;
        while (root.getLeftParent() != null) {
            root = root.getLeftParent();
        }
        return root.getFactHandle().getId() == handle().getId();
    }

    private InternalFactHandle handle() {
        return Objects.requireNonNull(handle);
    }

    private PropagationContext change(PropagationContext.Type type) {
        return new PhreakPropagationContext(
                session.getNextPropagationIdCounter(), type, null, null, handle, EntryPointId.DEFAULT);
    }
}
