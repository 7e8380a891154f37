package dev.brawl.drools.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.drools.core.common.EqualityKey;
import org.drools.core.common.InternalFactHandle;
import org.drools.core.common.InternalWorkingMemoryEntryPoint;
import org.drools.core.common.TruthMaintenanceSystemFactory;
import org.drools.core.rule.accessor.FactHandleFactory;
import org.drools.core.rule.consequence.InternalMatch;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.kiesession.consequence.DefaultKnowledgeHelper;
import org.drools.tms.SimpleMode;
import org.drools.tms.TruthMaintenanceSystemEqualityKey;
import org.drools.tms.agenda.TruthMaintenanceSystemInternalMatch;
import org.drools.tms.beliefsystem.BeliefSet;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.EntryPoint;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;
import org.kie.api.runtime.rule.QueryResults;
import org.kie.internal.event.rule.RuleEventManager;
import org.kie.internal.runtime.CommandBasedStatefulKnowledgeSession;

/** One KIE session, with the operations that the public KIE API lacks. Events go in through an {@link EventHandle}. */
public final class DroolsSession {
    /** The interfaces through which a host may use a session. KIE's audit loggers accept no plainer one. */
    public static final List<Class<?>> INTERFACES =
            List.of(CommandBasedStatefulKnowledgeSession.class, RuleEventManager.class);

    final InternalSession session;

    /** A new session on these rules. */
    public DroolsSession(RuleBase rules, SessionOwner owner) {
        session = new InternalSession(rules, owner);
    }

    /** The session as the KIE API has it. */
    public KieSession kie() {
        return session;
    }

    /** The game has the session, and so may add listeners to it. */
    public void expose() {
        session.exposed = true;
    }

    /** Whether the game has the session. */
    public boolean isExposed() {
        return session.exposed;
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
        if (hasRulesDue()) {
            session.halted = false;
            session.fireAllRules();
            if (session.halted || session.getAgenda().getAgendaGroupsManager().getAgendaGroups().length > 2) {
                // Drools puts off the rules that cannot fire now. A snapshot needs them, and must not change the run.
                agenda().update();
            }
            session.factsChanged = session.halted || !agenda().focus().isEmpty();
        }
    }

    /** Whether the end of a command would have ordinary rules to look at. */
    public boolean hasRulesDue() {
        return session.factsChanged || session.hasQueuedActions();
    }

    /** The matches of its ordinary rules. */
    public MatchAgenda agenda() {
        return session.matches;
    }

    /** The order of its matches, for as long as no fact changes. */
    public MatchOrder order() {
        return new MatchOrder(session);
    }

    /** The object's handle, at whichever entry point it has. */
    public @Nullable FactHandle handleOf(Object fact) {
        return session.handleOf(fact);
    }

    /** If the object is a fact, Drools reads this property again before it next matches anything. */
    public void update(Object object, String property) {
        for (EntryPoint entryPoint : session.getEntryPoints()) {
            FactHandle handle = session.owner.isEvent(object) ? null : entryPoint.getFactHandle(object);
            if (handle != null) {
                List<String> known = session.getKnowledgeBase()
                        .getOrCreateExactTypeDeclaration(object.getClass())
                        .getAccessibleProperties();
                if (known.contains(property)) {
                    entryPoint.update(handle, object, property);
                } else {
                    entryPoint.update(handle, object);
                }
            }
        }
    }

    /** Deletes a fact, whether it was inserted or derived, and at whichever entry point it has. */
    public void delete(FactHandle handle) {
        var entryPoint = (InternalWorkingMemoryEntryPoint) ((InternalFactHandle) handle).getEntryPoint(session);
        if (entryPointOf(handle).isEmpty()) {
            TruthMaintenanceSystemFactory.get()
                    .getOrCreateTruthMaintenanceSystem(entryPoint)
                    .delete(handle);
        } else {
            entryPoint.delete(handle, FactHandle.State.STATED);
        }
    }

    /** The highest id that a fact has had. */
    public long lastId() {
        return session.getHandleFactory().getId();
    }

    /** Makes sure that the ids of later facts are above this one. */
    public void reserveIds(long last) {
        FactHandleFactory ids = session.getHandleFactory();
        ids.clear(Math.max(last, ids.getId()), ids.getRecency());
    }

    /** Inserts or derives one fact under an id that no other has now, and which gives it its age. */
    public @Nullable FactHandle withId(long id, Supplier<@Nullable FactHandle> insert) {
        FactHandleFactory ids = session.getHandleFactory();
        long last = ids.getId();
        ids.clear(id - 1, ids.getRecency());
        try {
            return insert.get();
        } finally {
            reserveIds(last);
        }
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

    /** A derived fact that is out of the session for as long as this equal one, which was inserted, is in it. */
    public static @Nullable FactHandle hiddenBy(FactHandle handle) {
        EqualityKey key = ((InternalFactHandle) handle).getEqualityKey();
        return key == null || key.getStatus() == EqualityKey.JUSTIFIED ? null : key.getLogicalFactHandle();
    }

    /** The entry point at which a fact was inserted; empty if {@code insertLogical} derived it. */
    public static String entryPointOf(FactHandle handle) {
        InternalFactHandle fact = (InternalFactHandle) handle;
        EqualityKey key = fact.getEqualityKey();
        return key != null && key.getLogicalFactHandle() == fact ? "" : fact.getEntryPointName();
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

    /** The facts that a match has derived. */
    public static List<Object> derivedBy(Match match) {
        List<Object> facts = new ArrayList<>();
        var all = match instanceof TruthMaintenanceSystemInternalMatch<?> own ? own.getLogicalDependencies() : null;
        for (var each = all == null ? null : all.getFirst(); each != null; each = each.getNext()) {
            facts.add(((BeliefSet<?>) each.getJustified()).getFactHandle().getObject());
        }
        return facts;
    }

    /** Does what {@code insertLogical} would in this match's consequence. */
    public @Nullable FactHandle derive(Match match, Object fact) {
        KnowledgeHelper helper = new DefaultKnowledgeHelper(session);
        helper.setActivation((InternalMatch) match);
        return helper.insertLogical(fact);
    }
}
