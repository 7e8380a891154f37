package dev.brawl.drools.bridge;

import java.util.List;
import java.util.Objects;
import org.drools.base.rule.constraint.AlphaNodeFieldConstraint;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.PropagationContext;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.kiesession.consequence.DefaultKnowledgeHelper;
import org.jspecify.annotations.Nullable;
import org.kie.api.event.rule.BeforeMatchFiredEvent;
import org.kie.api.runtime.rule.Match;

/**
 * The event under way at one depth, as Drools sees it. It gets a fact handle, and a place among the session's objects,
 * only when something could see those.
 */
public final class EventHandle {
    private final InternalSession session;
    private final DefaultKnowledgeHelper helper;
    private final @Nullable EventHandle outer;
    private @Nullable Object event;
    private @Nullable InternalFactHandle handle;
    private boolean shown;

    /** A handle with no event yet, for the depth below another's. */
    public EventHandle(DroolsSession drools, @Nullable EventHandle outer) {
        this.session = drools.session;
        this.helper = new DefaultKnowledgeHelper(session);
        this.outer = outer;
    }

    /** The event. */
    public Object event() {
        return Objects.requireNonNull(event);
    }

    /** Takes an event, and tells the listeners and the patterns that could see it. */
    public void open(Object opened, RuleBase.Onlookers onlookers) {
        event = opened;
        if (session.exposed && session.hasFactListeners()) {
            show();
        }
        for (ObjectTypeNode onlooker : onlookers.nodes) {
            onlooker.propagateAssert(handle(), session.change(PropagationContext.Type.INSERTION, handle()), session);
        }
    }

    /** Puts this event, and those around it, among the session's objects, if the game has the session. */
    public void show() {
        if (session.exposed && !shown) {
            if (outer != null) {
                outer.show();
            }
            shown = true;
            session.getObjectStore().addHandle(handle(), event);
            PropagationContext change = session.change(PropagationContext.Type.INSERTION, handle());
            session.getRuleRuntimeEventSupport().fireObjectInserted(change, handle, event, session);
        }
    }

    /** Takes the event out of the session. */
    public void close() {
        InternalFactHandle made = handle;
        if (made != null) {
            session.joins.withdraw(made);
            if (shown || made.hasMatches()) {
                remove(made);
            }
            handle = null;
        }
        event = null;
    }

    /** Adds the matches of a branch whose tests the event has passed, in no order if Drools' memories find them. */
    public void addMatches(EventBranch branch, List<Match> matches) {
        if (branch.walk == null) {
            session.joins.addMatches(handle(), branch, matches);
            return;
        }
        int known = matches.size();
        new JoinSearch(session).addMatches(branch.walk, handle(), matches);
        if (isListenedTo()) {
            matches.subList(known, matches.size()).forEach(match -> announce((RuleTerminalNodeLeftTuple) match));
        }
    }

    /** Brings the memories of a branch that has matched up to date with the facts. */
    public void refresh(EventBranch branch) {
        session.joins.refresh(handle(), branch);
    }

    /** Runs the consequence of a match. */
    public void fire(Match match) throws Exception {
        RuleTerminalNodeLeftTuple tuple = (RuleTerminalNodeLeftTuple) match;
        BeforeMatchFiredEvent announced = beginFiring(tuple);
        try {
            OrdinaryConsequence.typed(tuple.getConsequence()).evaluate(helper, session);
        } finally {
            endFiring(tuple, announced);
        }
    }

    private @Nullable BeforeMatchFiredEvent beginFiring(RuleTerminalNodeLeftTuple match) {
        helper.setActivation(match);
        if (!isListenedTo()) {
            return null;
        }
        BeforeMatchFiredEvent announced = session.getAgendaEventSupport().fireBeforeActivationFired(match, session);
        session.getRuleEventSupport().onBeforeMatchFire(match);
        return announced;
    }

    private void endFiring(RuleTerminalNodeLeftTuple match, @Nullable BeforeMatchFiredEvent announced) {
        helper.reset();
        if (isListenedTo()) {
            session.getRuleEventSupport().onAfterMatchFire(match);
            session.getAgendaEventSupport().fireAfterActivationFired(match, session, announced);
        }
    }

    /** For compiled branches: the value of a global. */
    public @Nullable Object global(String name) {
        return session.getGlobal(name);
    }

    boolean isListenedTo() {
        return session.exposed && session.hasAgendaListeners();
    }

    boolean passes(AlphaNodeFieldConstraint test) {
        return test.isAllowed(handle(), session);
    }

    /** The match of a branch that has no pattern but the event. */
    public Match matchAlone(EventBranch branch) {
        RuleTerminalNodeLeftTuple match = new RuleTerminalNodeLeftTuple(handle(), branch.end, false);
        if (isListenedTo()) {
            announce(match);
        }
        return match;
    }

    private void announce(RuleTerminalNodeLeftTuple match) {
        match.init(0, 0, session.change(PropagationContext.Type.INSERTION, handle()), null, session.eventGroup);
        session.getAgendaEventSupport().fireActivationCreated(match, session);
    }

    private void remove(InternalFactHandle made) {
        PropagationContext change = session.change(PropagationContext.Type.DELETION, made);
        ObjectTypeNode.doRetractObject(made, change, session);
        if (shown) {
            shown = false;
            session.getObjectStore().removeHandle(made);
            session.getRuleRuntimeEventSupport().fireObjectRetracted(change, made, event, session);
        }
    }

    /** Its id is below every fact's. Otherwise the ids of facts would depend on which events had needed one. */
    private InternalFactHandle handle() {
        if (handle == null) {
            handle = new DefaultFactHandle(--session.lastEventId, event, 0, session.getDefaultEntryPoint());
        }
        return handle;
    }
}
