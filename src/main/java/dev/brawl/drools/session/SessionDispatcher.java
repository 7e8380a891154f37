package dev.brawl.drools.session;

import dev.brawl.base.Ticks;
import dev.brawl.engine.dispatch.DeclaredTypes;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.engine.dispatch.SavedFacts;
import dev.brawl.event.DecisionEvent;
import dev.brawl.event.OnDemandEvent;
import dev.brawl.world.Event;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;

/** A world's way to its rules. It outlasts the session behind it, which a reload or a restore may replace. */
final class SessionDispatcher implements Dispatcher {
    private final DispatchContext context;
    private RuleNetwork network;
    WorldSession session;
    private @Nullable HostSession host;

    SessionDispatcher(RuleNetwork network, DispatchContext context) {
        this.network = network;
        this.context = context;
        this.session = new WorldSession(network, context);
        // A rule such as "when not Mark()" is due before any fact has changed.
        session.drools.setRulesDue(network.ranking.hasOrdinaryPackRules);
    }

    @Override
    public void dispatch(Event event) {
        session.turns.dispatch(event);
    }

    @Override
    public boolean isWanted(Class<? extends DecisionEvent> type) {
        return network.isWantedByPacks(type);
    }

    @Override
    public boolean isWanted(Class<? extends OnDemandEvent> type, @Nullable String model) {
        return network.demand.includes(type, model);
    }

    @Override
    public void finishCall(boolean fireRules) {
        if (fireRules) {
            fireOrdinaryRules();
            if (session.watcher.expire()) {
                fireOrdinaryRules();
            }
        }
        session.unseen.settle();
        session.runner.reportThrown();
        session.runner.finishCall();
    }

    @Override
    public void rewind(int ticks) {
        session.watcher.rewind(Ticks.millis(ticks));
    }

    @Override
    public KieSession session() {
        if (host == null) {
            host = new HostSession(session, context);
        }
        return host.proxy;
    }

    @Override
    public DeclaredTypes declaredTypes() {
        return network.classes;
    }

    @Override
    public boolean hasRulesDue() {
        return session.drools.hasRulesDue();
    }

    @Override
    public boolean isIdleUntil(int tick) {
        return !hasRulesDue() && !session.watcher.mayExpireBy(Ticks.millis(tick));
    }

    @Override
    public SavedFacts saveFacts(Predicate<Object> adopted) {
        return new FactSaver(session).save(adopted);
    }

    /** A session that cannot be brought back exactly, as after the game has cleared its agenda, is made anew. */
    @Override
    public boolean restoreFacts(SavedFacts facts, IntPredicate changed) {
        FactRestorer restorer = new FactRestorer(facts, changed, session);
        AgendaRestorer.Result result = session.network == network ? restorer.restore(session, Map.of()) : null;
        if (result == null || !result.complete()) {
            WorldSession old = session;
            Map<String, Set<List<Long>>> fired = old.matchesOfRulesEditedIn(network);
            session = old.successor(network);

            result = restorer.restore(session, fired);
            if (host != null) {
                host.moveTo(session);
            }
            old.drools.kie().dispose();
        }
        return result.hasNewMatches();
    }

    @Override
    public void close() {
        session.drools.kie().dispose();
    }

    SessionView view() {
        return new SessionView(session, context);
    }

    void takeUp(RuleNetwork rules) {
        network = rules;
    }

    private void fireOrdinaryRules() {
        if (!session.runner.packsOff) {
            session.drools.fireRulesIfDue();
        }
    }
}
