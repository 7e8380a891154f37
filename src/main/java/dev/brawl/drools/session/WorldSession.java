package dev.brawl.drools.session;

import dev.brawl.base.Ticks;
import dev.brawl.drools.bridge.DroolsSession;
import dev.brawl.drools.bridge.Firing;
import dev.brawl.drools.bridge.MatchOrder;
import dev.brawl.drools.bridge.SessionOwner;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.engine.state.Actor;
import dev.brawl.world.Event;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.FactHandle;
import org.kie.api.runtime.rule.Match;

/** One world's session. It finds an event's matches without firing them, and keeps track of conditions that throw. */
final class WorldSession implements SessionOwner {
    final RuleNetwork network;
    final DroolsSession drools;
    final ConsequenceRunner runner;
    final EntityJoins joins;
    final EventTurns turns;
    final FactWatcher watcher;
    final UnseenChanges unseen;

    private final DispatchContext context;
    private final RankedRule[] byRank;

    /** Whether conditions are being tested, which may issue no command. */
    boolean matching;

    /** Whether the game is calling the session itself, so that a change of facts is not a rule's. */
    boolean hostActs;

    /** Whether facts are being put back, of which no listener or tracer hears. */
    boolean restoring;

    WorldSession(RuleNetwork network, DispatchContext context) {
        this.network = network;
        this.context = context;
        this.unseen = new UnseenChanges(this, context);

        this.watcher = new FactWatcher(this, context.changes());
        this.byRank = network.ranking.byRank;
        this.runner = new ConsequenceRunner(network.ranking, context, this);
        this.joins = new EntityJoins(context.world());
        this.drools = new DroolsSession(network.base, this);
        this.turns = new EventTurns(this, context);
        drools.kie().getGlobals().set("world", context.world());
        drools.kie().getGlobals().set(EntityJoins.GLOBAL, joins);
        drools.kie().addEventListener(watcher);
    }

    @Override
    public void checkInsert(Object fact) {
        Safeguards.fact(fact);
    }

    @Override
    public boolean hasFiredSinceAsked() {
        boolean fired = runner.hasFired;
        runner.hasFired = false;
        return fired;
    }

    @Override
    public void showEvents() {
        turns.show();
    }

    @Override
    public void fireOrdinary(int rank, Match match, Firing firing) {
        unseen.firing(match);
        boolean outer = hostActs;
        hostActs = false;
        try {
            runner.fireOrdinary(byRank[rank], firing);
        } finally {
            hostActs = outer;
        }
    }

    @Override
    public void setterCalled(Object object, String property) {
        if (runner.updatingRules > 0) {
            drools.update(object, property);
        } else {
            unseen.set(object);
        }
    }

    @Override
    public boolean haltEvent() {
        return turns.halt();
    }

    @Override
    public boolean isEvent(Object object) {
        return object instanceof Event;
    }

    @Override
    public long placeOf(@Nullable Object value) {
        if (value instanceof Actor actor) {
            return actor.exists() ? actor.slot() : (long) Integer.MAX_VALUE + actor.serial;
        }
        return -1;
    }

    @Override
    public long diceState() {
        return context.dice().state;
    }

    @Override
    public long millis() {
        return Ticks.millis(context.world().getTick());
    }

    /** An empty session on these rules, with the game's globals and channels, whose facts' ids go on from this one's. */
    WorldSession successor(RuleNetwork rules) {
        WorldSession next = new WorldSession(rules, context);
        KieSession from = drools.kie();
        KieSession to = next.drools.kie();
        rules.base.forEachGlobal((name, type) -> {
            if (to.getGlobal(name) == null && type.isInstance(from.getGlobal(name))) {
                to.setGlobal(name, from.getGlobal(name));
            }
        });
        from.getChannels().forEach(to::registerChannel);
        next.drools.reserveIds(drools.lastId());
        return next;
    }

    /** For each ordinary rule that has another text in that network: the facts of the matches that it has here. */
    Map<String, Set<List<Long>>> matchesOfRulesEditedIn(RuleNetwork other) {
        Map<String, Set<List<Long>>> matches = new HashMap<>();
        MatchOrder order = drools.order();
        network.ordinary.forEach((name, rule) -> {
            RankedRule edited = other.ordinary.get(name);
            if (edited != null && !edited.compiled.source().equals(rule.compiled.source())) {
                matches.put(
                        name,
                        drools.agenda().matchesOf(rule.rank).stream()
                                .map(match -> AgendaRestorer.sorted(
                                        order.identityOf(match).facts()))
                                .collect(Collectors.toSet()));
            }
        });
        return matches;
    }

    /** The handles of all facts, oldest first. */
    List<FactHandle> facts() {
        return drools.kie().getEntryPoints().stream()
                .flatMap(entryPoint -> entryPoint.getFactHandles().stream())
                .filter(handle -> !isEvent(handle.getObject()))
                .sorted(Comparator.comparingLong(FactHandle::getId))
                .toList();
    }
}
