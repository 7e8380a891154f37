package dev.brawl.drools.session;

import dev.brawl.engine.DispatchContext;
import dev.brawl.world.Event;
import java.util.List;
import org.drools.base.rule.EntryPointId;
import org.drools.core.SessionConfiguration;
import org.drools.core.WorkingMemoryEntryPoint;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.common.InternalAgendaGroup;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.PhreakPropagationContext;
import org.drools.core.common.PropagationContext;
import org.drools.core.impl.EnvironmentFactory;
import org.drools.core.phreak.PropagationEntry;
import org.drools.core.phreak.RuleAgendaItem;
import org.drools.core.phreak.RuleExecutor;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.reteoo.TupleImpl;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/**
 * One world's KIE session, which can also put an event through the network and read its matches without firing them.
 * The KIE base holds no reference to it.
 */
@SuppressWarnings({"serial", "unchecked"}) // Inherited: the session is Externalizable, and has raw return types.
final class WorldSession extends StatefulKnowledgeSessionImpl {
    final RuleNetwork network;
    final DispatchContext context;
    final ConsequenceRunner firings;
    final EntityJoins joins;

    /** Whether the host has this session, and so may look at its events or listen to it. */
    boolean watched;

    /** Whether facts have changed since ordinary rules last fired. */
    boolean factsChanged;

    private final InternalAgendaGroup eventGroup;
    private final WorkingMemoryEntryPoint entryPoint;
    private final boolean plain;
    private @Nullable ActiveEvent matching;
    private boolean catching;

    WorldSession(RuleNetwork network, DispatchContext context, boolean plain) {
        super(
                network.base.nextWorkingMemoryCounter(),
                network.base,
                true,
                network.base.getSessionConfiguration().as(SessionConfiguration.KEY),
                EnvironmentFactory.newEnvironment());
        this.network = network;
        this.context = context;
        this.plain = plain;
        this.entryPoint = getDefaultEntryPoint();
        this.firings = new ConsequenceRunner(this, context);
        this.joins = new EntityJoins(context.world());
        this.eventGroup = getAgenda().getAgendaGroupsManager().getAgendaGroup(NetworkBuilder.EVENT_GROUP);
        getGlobalResolver().setGlobal("world", context.world());
        getGlobalResolver().setGlobal(EntityJoins.GLOBAL, joins);
    }

    /** Events do not go through the queue of actions, so each of these is a change of facts or of the agenda. */
    @Override
    public void onWorkingMemoryAction(PropagationEntry entry) {
        factsChanged = true;
    }

    @Override
    public FactHandle insert(Object fact) {
        return super.insert(Safeguards.fact(fact));
    }

    void insertEvent(ActiveEvent frame, EventRules rules) {
        Event event = frame.event();
        InternalFactHandle handle =
                new DefaultFactHandle(handleFactory.getNextId(), event, handleFactory.getRecency(), entryPoint);
        frame.handle = handle;
        if (watched) {
            getObjectStore().addHandle(handle, event);
            ruleRuntimeEventSupport.fireObjectInserted(
                    change(PropagationContext.Type.INSERTION, handle), handle, event, this);
        }
        match(frame, rules);
    }

    /** Replaces the frame's matches with those that hold now. The event is never updated, which would leak. */
    void match(ActiveEvent frame, EventRules rules) {
        InternalFactHandle handle = frame.handle();
        frame.clearMatches();
        retract(handle);
        if (rules.joinsFacts) {
            flushPropagations();
        }
        firings.reportThrown();
        matching = frame;
        catching = !plain && !(watched && hasAgendaListeners());
        try {
            PropagationContext change = change(PropagationContext.Type.INSERTION, handle);
            for (ObjectTypeNode entrance : rules.entrances) {
                entrance.propagateAssert(handle, change, this);
            }
            collectMatches(frame);
        } finally {
            matching = null;
            collectThrown(frame);
        }
    }

    /** The match if it still holds, or its condition's failure, or null. */
    @Nullable
    Match recheck(ActiveEvent frame, Match match, Match.Key key, Recheck recheck) {
        boolean searches = recheck.searchesFacts();
        if (searches) {
            flushPropagations();
        }
        firings.reportThrown();
        matching = frame;
        try {
            if (searches) {
                // Rules that this wakes join facts, so they are matched again before their own turns.
                collectMatches(null);
                Safeguards.takeThrown();
            }
            joins.restrictTo(key.entities());
            boolean holds = recheck.holds();
            List<Safeguards.Thrown> thrown = Safeguards.takeThrown();
            return !thrown.isEmpty() ? new Match(match.rule(), null, thrown.get(0)) : holds ? match : null;
        } finally {
            joins.restrictTo(null);
            matching = null;
        }
    }

    void deleteEvent(ActiveEvent frame) {
        InternalFactHandle handle = frame.handle;
        if (handle == null) {
            return;
        }
        retract(handle);
        if (watched && getObjectStore().getHandleForObject(frame.event()) != null) {
            getObjectStore().removeHandle(handle);
            ruleRuntimeEventSupport.fireObjectRetracted(
                    change(PropagationContext.Type.DELETION, handle), handle, frame.event(), this);
        }
    }

    /** Takes a match from a {@link MatchCatcher}, unless it must go through the agenda. */
    boolean catchMatch(RankedRule rule) {
        ActiveEvent frame = matching;
        if (frame != null && catching) {
            frame.add(rule, null, null);
            return true;
        }
        return false;
    }

    boolean isMatching() {
        return matching != null;
    }

    private boolean hasAgendaListeners() {
        return !agendaEventSupport.getEventListeners().isEmpty()
                || !ruleEventListenerSupport.getEventListeners().isEmpty();
    }

    private void retract(InternalFactHandle handle) {
        if (handle.hasMatches()) {
            ObjectTypeNode.doRetractObject(handle, change(PropagationContext.Type.DELETION, handle), this);
        }
    }

    /** Empties the event rules' agenda group. Matches of enclosing events are dropped: those match again. */
    private void collectMatches(@Nullable ActiveEvent frame) {
        for (RuleAgendaItem item = eventGroup.peek(); item != null; item = eventGroup.peek()) {
            RuleExecutor executor = item.getRuleExecutor();
            getAgenda().evaluateQueriesForRule(item);
            executor.evaluateNetworkIfDirty(this);
            RankedRule rule = network.ranking.rules.get(item.getRule().getLoadOrder());
            while (executor.getActiveMatches().getFirst() instanceof RuleTerminalNodeLeftTuple tuple) {
                executor.removeActiveTuple(tuple);
                if (frame != null && isAbout(tuple, frame.handle())) {
                    frame.add(rule, tuple, null);
                }
            }
            item.remove();
        }
    }

    /** A condition is evaluated before its rule's turn, so what it throws must wait for that turn. */
    private void collectThrown(ActiveEvent frame) {
        List<Safeguards.Thrown> all = Safeguards.takeThrown();
        for (int i = 0; i < all.size(); i++) {
            Safeguards.Thrown thrown = all.get(i);
            RankedRule rule = network.ranking.find(thrown);
            if (rule == null) {
                continue;
            }
            if (rule.isAbout(frame.event().getClass())) {
                frame.add(rule, null, thrown);
            } else if (!rule.compiled.isEventRule()) {
                firings.report(rule, thrown.line(), thrown.cause(), frame.event());
            }
        }
    }

    private static boolean isAbout(TupleImpl match, InternalFactHandle event) {
        TupleImpl root = match;
        while (root.getLeftParent() != null) {
            root = root.getLeftParent();
        }
        return root.getFactHandle().getId() == event.getId();
    }

    private PropagationContext change(PropagationContext.Type type, InternalFactHandle handle) {
        return new PhreakPropagationContext(
                getNextPropagationIdCounter(), type, null, null, handle, EntryPointId.DEFAULT);
    }
}
