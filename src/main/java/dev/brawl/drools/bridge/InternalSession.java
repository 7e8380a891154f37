package dev.brawl.drools.bridge;

import org.drools.core.SessionConfiguration;
import org.drools.core.common.InternalAgendaGroup;
import org.drools.core.impl.EnvironmentFactory;
import org.drools.core.phreak.PropagationEntry;
import org.drools.core.time.TimerService;
import org.drools.core.time.impl.PseudoClockScheduler;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.kie.api.runtime.rule.FactHandle;

/** Drools' session, with a link to its owner. The KIE base holds no reference to it. */
@SuppressWarnings({"serial", "unchecked"}) // Inherited: the session is Externalizable, and has raw return types.
final class InternalSession extends StatefulKnowledgeSessionImpl {
    final RuleBase rules;
    final SessionOwner owner;

    final InternalAgendaGroup eventGroup =
            getAgenda().getAgendaGroupsManager().getAgendaGroup(NetworkBuilder.EVENT_GROUP);
    boolean exposed;
    boolean factsChanged;

    /** Whether an ordinary rule has stopped the firing, so that matches may be waiting. */
    boolean halted;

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
    public FactHandle insert(Object fact) {
        owner.checkInsert(fact);
        return super.insert(fact);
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
