package dev.brawl.drools.bridge;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.drools.base.rule.EntryPointId;
import org.drools.core.QueryResultsImpl;
import org.drools.core.SessionConfiguration;
import org.drools.core.common.InternalAgendaGroup;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.PhreakPropagationContext;
import org.drools.core.common.PropagationContext;
import org.drools.core.impl.EnvironmentFactory;
import org.drools.core.phreak.PropagationEntry;
import org.drools.core.phreak.RuleNetworkEvaluator;
import org.drools.core.time.TimerService;
import org.drools.core.time.impl.PseudoClockScheduler;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBase;
import org.kie.api.runtime.ObjectFilter;
import org.kie.api.runtime.rule.EntryPoint;
import org.kie.api.runtime.rule.FactHandle;

/** Drools' session, with a link to its owner. The KIE base holds no reference to it. */
@SuppressWarnings({"serial", "unchecked"}) // Inherited: the session is Externalizable, and has raw return types.
final class InternalSession extends StatefulKnowledgeSessionImpl {
    final RuleBase rules;
    final SessionOwner owner;

    final InternalAgendaGroup eventGroup =
            getAgenda().getAgendaGroupsManager().getAgendaGroup(NetworkBuilder.EVENT_GROUP);
    final MatchAgenda matches = new MatchAgenda(this);

    private final @Nullable RuleNetworkEvaluator evaluator = matches.ordering(super.getRuleNetworkEvaluator());

    // These views follow the listeners. Asking for one makes it anew.
    private final List<?> factListeners = getRuleRuntimeEventSupport().getEventListeners();
    private final List<?> agendaListeners = getAgendaEventSupport().getEventListeners();
    private final List<?> ruleListeners = getRuleEventSupport().getEventListeners();

    final FactJoins joins = new FactJoins(this);
    boolean exposed;
    long lastEventId;
    boolean factsChanged;

    /** Whether an ordinary rule has stopped the firing, so that matches may be waiting. */
    boolean halted;

    /** False only if the queue of actions is empty. The end of every tick asks, and the queue is several links away. */
    private boolean mayHaveQueued;

    InternalSession(RuleBase rules, SessionOwner owner) {
        super(
                rules.base.nextWorkingMemoryCounter(),
                rules.base,
                true,
                rules.base.getSessionConfiguration().as(SessionConfiguration.KEY),
                EnvironmentFactory.newEnvironment());
        this.rules = rules;
        this.owner = owner;
    }

    /** Events do not go through the queue of actions, so each of these is a change of facts or of the agenda. */
    @Override
    public void onWorkingMemoryAction(PropagationEntry entry) {
        factsChanged = true;
    }

    @Override
    public void addPropagation(PropagationEntry entry) {
        mayHaveQueued = true;
        super.addPropagation(entry);
    }

    @Override
    public void submit(AtomicAction action) {
        mayHaveQueued = true;
        super.submit(action);
    }

    boolean hasQueuedActions() {
        mayHaveQueued = mayHaveQueued && getAgenda().hasPendingPropagations();
        return mayHaveQueued;
    }

    @Override
    public FactHandle insert(Object fact) {
        owner.checkInsert(fact);
        return super.insert(fact);
    }

    /** Drools' constructor asks for this before the field is set. */
    @Override
    public RuleNetworkEvaluator getRuleNetworkEvaluator() {
        return evaluator != null ? evaluator : super.getRuleNetworkEvaluator();
    }

    @Override
    protected QueryResultsImpl internalGetQueryResult(boolean fromRule, String query, Object... arguments) {
        QueryResultsImpl results = super.internalGetQueryResult(fromRule, query, arguments);
        new MatchOrder(this).sort(results);
        return results;
    }

    /** Drools keeps facts in the order of their identity hashes, which no two processes share. */
    @Override
    public <T extends FactHandle> Collection<T> getFactHandles(ObjectFilter filter) {
        owner.showEvents();
        return super.<T>getFactHandles(filter).stream()
                .sorted(Comparator.comparingLong(FactHandle::getId))
                .toList();
    }

    @Override
    public <T extends FactHandle> Collection<T> getFactHandles() {
        return getFactHandles(fact -> true);
    }

    @Override
    public Collection<?> getObjects(ObjectFilter filter) {
        return getFactHandles(filter).stream().map(FactHandle::getObject).toList();
    }

    @Override
    public Collection<?> getObjects() {
        return getObjects(fact -> true);
    }

    @Override
    public long getFactCount() {
        owner.showEvents();
        return super.getFactCount();
    }

    @Override
    public InternalFactHandle getFactHandle(Object object) {
        if (owner.isEvent(object)) {
            owner.showEvents();
        }
        return super.getFactHandle(object);
    }

    @Override
    public KieBase getKieBase() {
        return rules == null ? super.getKieBase() : rules.readOnly();
    }

    /** Whether anyone but the owner listens to its facts. */
    boolean hasFactListeners() {
        return factListeners.size() > 1;
    }

    boolean hasAgendaListeners() {
        return !agendaListeners.isEmpty() || !ruleListeners.isEmpty();
    }

    PropagationContext change(PropagationContext.Type type, InternalFactHandle event) {
        return new PhreakPropagationContext(
                getNextPropagationIdCounter(), type, null, null, event, EntryPointId.DEFAULT);
    }

    /** The object's handle, at whichever entry point it has. */
    @Nullable FactHandle handleOf(@Nullable Object fact) {
        for (EntryPoint entryPoint : getEntryPoints()) {
            FactHandle handle = entryPoint.getFactHandle(fact);
            if (handle != null) {
                return handle;
            }
        }
        return null;
    }

    @Override
    public void halt() {
        if (!owner.haltEvent()) {
            halted = true;
            super.halt();
        }
    }

    /** Drools' own clock is the wall's, and runs jobs on a thread. */
    @Override
    protected TimerService createTimerService() {
        return new PseudoClockScheduler() {
            @Override
            public long getCurrentTime() {
                return owner.millis();
            }
        };
    }
}
