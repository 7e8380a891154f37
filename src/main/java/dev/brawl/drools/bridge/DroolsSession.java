package dev.brawl.drools.bridge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.drools.core.common.EqualityKey;
import org.drools.core.common.InternalAgendaGroup;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.phreak.RuleAgendaItem;
import org.drools.core.reteoo.TupleImpl;
import org.drools.core.rule.consequence.InternalMatch;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.kiesession.consequence.DefaultKnowledgeHelper;
import org.drools.tms.SimpleMode;
import org.drools.tms.TruthMaintenanceSystemEqualityKey;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.AgendaGroup;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;
import org.kie.api.runtime.rule.QueryResults;
import org.kie.internal.event.rule.RuleEventManager;

/** One KIE session, with the operations that the public KIE API lacks. Events go in through an {@link EventHandle}. */
public final class DroolsSession {
    /** The interfaces through which a host may use a session. */
    public static final List<Class<?>> INTERFACES = List.of(KieSession.class, RuleEventManager.class);

    final InternalSession session;

    /** A new session on these rules. */
    public DroolsSession(RuleBase rules, SessionOwner owner) {
        session = new InternalSession(rules, owner);
    }

    /** The session as the KIE API has it. */
    public KieSession kie() {
        return session;
    }

    /** From now on, events are among the session's objects, and its listeners hear of events and firings. */
    public void expose() {
        session.exposed = true;
    }

    /** Whether {@link #expose} was called. */
    public boolean isExposed() {
        return session.exposed;
    }

    /** Whether a listener expects matches to go through the agenda. */
    public boolean hasAgendaListeners() {
        return session.exposed
                && !(session.getAgendaEventSupport().getEventListeners().isEmpty()
                        && session.getRuleEventSupport().getEventListeners().isEmpty());
    }

    /** Sets whether ordinary rules are due even if no fact changes. */
    public void setRulesDue(boolean due) {
        session.factsChanged = due;
    }

    /** Whether an ordinary rule stopped the last firing. */
    public boolean isHalted() {
        return session.halted;
    }

    /** Sets that, in a session that takes the place of another. */
    public void setHalted(boolean halted) {
        session.halted = halted;
    }

    /** Fires the ordinary rules, if facts have changed since they last fired, or a rule halted them. */
    public void fireRulesIfDue() {
        if (session.factsChanged || session.getAgenda().hasPendingPropagations()) {
            session.halted = false;
            session.fireAllRules();
            session.factsChanged = session.halted;
        }
    }

    /** Tells the network of the facts that have been inserted, changed or deleted. */
    public void flush() {
        session.flushPropagations();
    }

    /** Deletes a fact, at whichever entry point it has. */
    public void delete(FactHandle handle) {
        ((InternalFactHandle) handle).getEntryPoint(session).delete(handle);
    }

    /** Runs a query, also from inside a firing, where the usual way would wait for that firing to end. */
    public QueryResults query(String name, Object[] arguments) {
        return session.getAgenda().isFiring()
                ? session.getQueryResultsFromRHS(name, arguments)
                : session.getQueryResults(name, arguments);
    }

    /** Whether the handle comes from another session. */
    public boolean isForeign(FactHandle handle) {
        return handle instanceof InternalFactHandle fact
                && fact.getEntryPoint(session).getReteEvaluator() != session;
    }

    /** The entry point at which a fact was inserted; empty if {@code insertLogical} derived it. */
    public static String entryPointOf(FactHandle handle) {
        InternalFactHandle fact = (InternalFactHandle) handle;
        EqualityKey key = fact.getEqualityKey();
        return key != null && key.getStatus() == EqualityKey.JUSTIFIED ? "" : fact.getEntryPointName();
    }

    /** The matches that derived a fact; none for one that was inserted. */
    public static List<Match> justifiers(FactHandle handle) {
        List<Match> matches = new ArrayList<>();
        if (entryPointOf(handle).isEmpty()) {
            var key = (TruthMaintenanceSystemEqualityKey) ((InternalFactHandle) handle).getEqualityKey();
            for (SimpleMode mode = (SimpleMode) key.getBeliefSet().getFirst(); mode != null; mode = mode.getNext()) {
                matches.add(mode.getObject().getJustifier());
            }
        }
        return matches;
    }

    /** Does what {@code insertLogical} would in this match's consequence. */
    public @Nullable FactHandle derive(Match match, Object fact) {
        KnowledgeHelper helper = new DefaultKnowledgeHelper(session);
        helper.setActivation((InternalMatch) match);
        return helper.insertLogical(fact);
    }

    /** Takes a match off the agenda without firing it. */
    public static void cancel(Match match) {
        ((InternalMatch) match).dequeue();
    }

    /** The matches of ordinary rules that have yet to fire, in every agenda group. */
    public List<Match> waitingMatches() {
        List<RuleAgendaItem> items = new ArrayList<>();
        do {
            session.flushPropagations();
            items.clear();
            for (AgendaGroup group :
                    session.getAgenda().getAgendaGroupsManager().getAgendaGroups()) {
                if (!group.getName().equals(NetworkBuilder.EVENT_GROUP)) {
                    items.addAll(((InternalAgendaGroup) group).getActivations());
                }
            }
            items.removeIf(item -> item.getRule().isQuery());
            items.sort(Comparator.comparingInt(item -> item.getRule().getLoadOrder()));
            for (RuleAgendaItem item : items) {
                session.getAgenda().evaluateQueriesForRule(item);
                item.getRuleExecutor().evaluateNetworkIfDirty(session);
            }
        } while (session.getAgenda().hasPendingPropagations());
        List<Match> matches = new ArrayList<>();
        for (RuleAgendaItem item : items) {
            for (TupleImpl tuple = item.getRuleExecutor().getActiveMatches().getFirst();
                    tuple != null;
                    tuple = tuple.getNext()) {
                matches.add((Match) tuple);
            }
        }
        return matches;
    }
}
