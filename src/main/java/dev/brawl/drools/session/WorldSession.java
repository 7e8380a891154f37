package dev.brawl.drools.session;

import dev.brawl.base.Ticks;
import dev.brawl.drools.bridge.DroolsSession;
import dev.brawl.drools.bridge.Firing;
import dev.brawl.drools.bridge.MatchOrder;
import dev.brawl.drools.bridge.MatchPath;
import dev.brawl.drools.bridge.SessionOwner;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.engine.state.Actor;
import dev.brawl.world.Event;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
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
    final FactWatcher watcher;
    final UnseenChanges unseen;

    private final DispatchContext context;
    private final RankedRule[] byRank;
    private final boolean shortCuts;
    private final BooleanSupplier haltEvent;
    private @Nullable ActiveEvent matching;
    private boolean catching;

    /** Whether the game is calling the session itself, so that a change of facts is not a rule's. */
    boolean hostActs;

    /** Whether facts are being put back, of which no listener or tracer hears. */
    boolean restoring;

    WorldSession(RuleNetwork network, DispatchContext context, boolean shortCuts, BooleanSupplier haltEvent) {
        this.network = network;
        this.context = context;
        this.unseen = new UnseenChanges(this, context);
        this.shortCuts = shortCuts;
        this.haltEvent = haltEvent;
        this.watcher = new FactWatcher(this, context.changes());
        this.byRank = network.ranking.byRank;
        this.runner = new ConsequenceRunner(network.ranking, context);
        this.joins = new EntityJoins(context.world());
        this.drools = new DroolsSession(network.base, this);
        drools.kie().getGlobals().set("world", context.world());
        drools.kie().getGlobals().set(EntityJoins.GLOBAL, joins);
        drools.kie().addEventListener(watcher);
    }

    @Override
    public void checkInsert(Object fact) {
        Safeguards.fact(fact);
    }

    @Override
    public boolean catchMatch(int rank) {
        ActiveEvent active = matching;
        if (active != null && catching) {
            active.add(byRank[rank], null, null);
            return true;
        }
        return false;
    }

    @Override
    public void addMatch(int rank, Match match) {
        unseen.firing(match);
        Objects.requireNonNull(matching).add(byRank[rank], match, null);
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
    public void setterCalled(Object object) {
        unseen.set(object);
    }

    @Override
    public boolean haltEvent() {
        return haltEvent.getAsBoolean();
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
    public long millis() {
        return Ticks.millis(context.world().getTick());
    }

    /** An empty session on these rules, with the game's globals and channels, whose facts' ids go on from this one's. */
    WorldSession successor(RuleNetwork rules) {
        WorldSession next = new WorldSession(rules, context, shortCuts, haltEvent);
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

    boolean isMatching() {
        return matching != null;
    }

    /** Replaces the event's matches with those that hold now. */
    void match(ActiveEvent active, EventRules rules) {
        active.clearMatches();
        active.handle.unmatch();
        if (rules.joinsFacts) {
            drools.flush();
        }
        runner.reportThrown();
        matching = active;
        catching = shortCuts && !drools.hasAgendaListeners();
        try {
            active.handle.match(rules.entrances);
        } finally {
            matching = null;
            collectThrown(active);
        }
    }

    /** The way that a fresh match took through the network. */
    MatchPath pathOf(PendingMatch pending) {
        return new MatchPath(Objects.requireNonNull(pending.match()), drools, this::stillHolds);
    }

    /** The match if it still holds, or its condition's failure, or null. */
    @Nullable PendingMatch recheck(ActiveEvent active, PendingMatch pending, MatchKey key, MatchPath path) {
        boolean searches = path.searchesFacts();
        if (searches) {
            drools.flush();
        }
        runner.reportThrown();
        matching = active;
        try {
            if (searches) {
                // The rules whose matches this drops join facts, so they are matched again before their own turns.
                active.handle.refreshNetwork();
                Safeguards.takeThrown();
            }
            joins.restrictTo(key.entities());
            boolean holds = path.holds();
            List<Safeguards.Thrown> thrown = Safeguards.takeThrown();
            return !thrown.isEmpty() ? new PendingMatch(pending.rule(), null, thrown.get(0)) : holds ? pending : null;
        } finally {
            joins.restrictTo(null);
            matching = null;
        }
    }

    /** The handles of all facts, oldest first. */
    List<FactHandle> facts() {
        return drools.kie().getEntryPoints().stream()
                .flatMap(entryPoint -> entryPoint.getFactHandles().stream())
                .sorted(Comparator.comparingLong(FactHandle::getId))
                .toList();
    }

    /** A condition that draws a random number has passed once already. A second draw would square its odds. */
    private boolean stillHolds(BooleanSupplier condition) {
        boolean[] holds = {false};
        return context.dice().isUsedBy(() -> holds[0] = condition.getAsBoolean()) || holds[0];
    }

    /** A condition is evaluated before its rule's turn, so what it throws must wait for that turn. */
    private void collectThrown(ActiveEvent active) {
        List<Safeguards.Thrown> all = Safeguards.takeThrown();
        for (int i = 0; i < all.size(); i++) {
            Safeguards.Thrown thrown = all.get(i);
            RankedRule rule = network.ranking.find(thrown);
            if (rule != null && rule.isAbout(active.event().getClass())) {
                active.add(rule, null, thrown);
            } else if (rule != null && !rule.compiled.isEventRule()) {
                runner.report(rule, thrown.line(), thrown.cause(), active.event());
            }
        }
    }
}
