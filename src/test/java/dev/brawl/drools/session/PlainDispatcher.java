package dev.brawl.drools.session;

import dev.brawl.drools.bridge.EventHandle;
import dev.brawl.drools.bridge.MatchPath;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.engine.dispatch.Dispatcher;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import lombok.experimental.Delegate;
import org.drools.base.rule.EntryPointId;
import org.drools.core.common.DefaultFactHandle;
import org.drools.core.common.InternalAgendaGroup;
import org.drools.core.common.PhreakPropagationContext;
import org.drools.core.common.PropagationContext;
import org.drools.core.phreak.RuleAgendaItem;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.kie.api.runtime.rule.Match;

/** Dispatches with no short cut: before every firing, Drools puts the event through the whole network. */
final class PlainDispatcher implements Dispatcher {
    @Delegate(types = Dispatcher.class, excludes = Dispatching.class)
    private final SessionDispatcher usual;

    private final DispatchContext context;
    private final WorldSession session;
    private final Ranking ranking;
    private final StatefulKnowledgeSessionImpl drools;

    private interface Dispatching {
        void dispatch(Event event);
    }

    private record Found(RankedRule rule, Match match, MatchKey key, List<Object> place, Safeguards.Thrown thrown) {}

    PlainDispatcher(RuleNetwork network, DispatchContext context) {
        this.usual = new SessionDispatcher(network, context);
        this.context = context;
        this.session = usual.session;
        this.ranking = network.ranking;
        this.drools = (StatefulKnowledgeSessionImpl) session.drools.kie();
    }

    @Override
    public void dispatch(Event event) {
        ActiveEvent active = new ActiveEvent(new EventHandle(session.drools, null), new long[ranking.groupCount]);
        active.open(event, session.network.rulesFor(event));
        takeTurns(active, ranking.firstNative);
        context.listeners().tell(event);
        active.nextRank = ranking.firstNative;
        takeTurns(active, Integer.MAX_VALUE);
        active.handle.close();
    }

    private void takeTurns(ActiveEvent active, int endRank) {
        while (endRank == ranking.firstNative || !active.event().isSettled()) {
            List<Found> all = match(active.event());
            RankedRule next = all.stream()
                    .map(Found::rule)
                    .filter(rule -> rule.enabled && rule.rank < endRank && active.admits(rule, false))
                    .min(Comparator.comparingInt(rule -> rule.rank))
                    .orElse(null);
            if (next == null) {
                return;
            }
            active.endTurn(next, fireEach(active, next, all));
        }
    }

    private boolean fireEach(ActiveEvent active, RankedRule rule, List<Found> all) {
        List<Found> own = all.stream().filter(found -> found.rule == rule).toList();
        if (reportThrown(active, own)) {
            return false;
        }
        boolean oneBranch =
                own.stream().map(found -> found.key.branch()).distinct().count() == 1;
        Comparator<Found> byPlace = Comparator.comparing(Found::place, session.drools.order());
        List<Found> sorted = new ArrayList<>(own);
        sorted.sort(
                oneBranch
                        ? byPlace
                        : Comparator.comparing(Found::key, MatchKey.ACROSS_BRANCHES)
                                .thenComparing(byPlace));
        boolean finished = session.runner.fire(active, rule, sorted.remove(0).match);
        for (Found waiting : sorted) {
            if (finished && waiting.key.entities().stream().allMatch(Entity::exists)) {
                List<Found> now = match(active.event()).stream()
                        .filter(found -> found.rule == rule && (found.key == null || found.key.isSame(waiting.key)))
                        .toList();
                finished = !reportThrown(active, now)
                        && (now.isEmpty() || session.runner.fire(active, rule, now.get(0).match));
            }
        }
        return finished;
    }

    private boolean reportThrown(ActiveEvent active, List<Found> found) {
        Optional<Found> failed =
                found.stream().filter(each -> each.thrown != null).reduce((first, last) -> last);
        failed.ifPresent(
                each -> session.runner.report(each.rule, each.thrown.line(), each.thrown.cause(), active.event()));
        return failed.isPresent();
    }

    private List<Found> match(Event event) {
        drools.flushPropagations();
        var handle = new DefaultFactHandle(-1, event, 0, drools.getDefaultEntryPoint());
        var types = drools.getKnowledgeBase()
                .getRete()
                .getEntryPointNode(EntryPointId.DEFAULT)
                .getTypeConfReg();
        Stream.of(types.getOrCreateObjectTypeConf(EntryPointId.DEFAULT, event).getObjectTypeNodes())
                .forEach(node ->
                        node.propagateAssert(handle, change(PropagationContext.Type.INSERTION, handle), drools));
        List<Found> found = new ArrayList<>();
        InternalAgendaGroup group = drools.getAgenda().getAgendaGroupsManager().getAgendaGroup("dev.brawl.events");
        for (RuleAgendaItem item = group.peek(); item != null; item = group.peek()) {
            drools.getAgenda().evaluateQueriesForRule(item);
            item.getRuleExecutor().evaluateNetworkIfDirty(drools);
            while (item.getRuleExecutor().getActiveMatches().getFirst() instanceof RuleTerminalNodeLeftTuple match) {
                item.getRuleExecutor().removeActiveTuple(match);
                MatchKey key = new MatchKey(new MatchPath(match, session.drools, BooleanSupplier::getAsBoolean));
                RankedRule rule = ranking.byRank[match.getRule().getLoadOrder()];
                found.add(new Found(rule, match, key, session.drools.order().keyOf(match), null));
            }
            item.remove();
        }
        Safeguards.takeThrown().forEach(thrown -> found.add(new Found(ranking.find(thrown), null, null, null, thrown)));
        ObjectTypeNode.doRetractObject(handle, change(PropagationContext.Type.DELETION, handle), drools);
        return found;
    }

    private PropagationContext change(PropagationContext.Type type, DefaultFactHandle handle) {
        return new PhreakPropagationContext(
                drools.getNextPropagationIdCounter(), type, null, null, handle, EntryPointId.DEFAULT);
    }
}
