package dev.brawl.drools.bridge;

import org.drools.core.SessionConfiguration;
import org.drools.core.common.InternalAgendaGroup;
import org.drools.core.impl.EnvironmentFactory;
import org.drools.core.phreak.PropagationEntry;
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
}
