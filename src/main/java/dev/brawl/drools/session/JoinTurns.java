package dev.brawl.drools.session;

import dev.brawl.drools.bridge.EventBranches;
import dev.brawl.drools.bridge.MatchOrder;
import dev.brawl.drools.bridge.MatchPath;
import dev.brawl.drools.pack.CompiledRule;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.engine.state.Changes;
import dev.brawl.engine.state.Dice;
import dev.brawl.world.Entity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.Match;

/** The turn of a rule that may have several matches on one event. It fires those that it began with, and that still hold. */
@RequiredArgsConstructor
final class JoinTurns {
    private final WorldSession session;
    private final DispatchContext context;

    /** The rule's first branch whose tests the event passes is at this place. */
    void takeTurn(ActiveEvent active, RankedRule rule, EventBranches branches, int place) {
        List<Match> matches = new ArrayList<>(1);
        boolean ordered = branches.get(place).isWalked();
        session.matching = true;
        session.joins.beginSearch();
        try {
            active.handle.addMatches(branches.get(place), matches);
            boolean passed = true;
            for (int other = place + 1; other < branches.size() && branches.get(other).rank == rule.rank; other++) {
                boolean tested = branches.get(other).startsLike(branches.get(other - 1));
                passed = tested ? passed : branches.passes(other, active.handle);
                if (passed) {
                    active.handle.addMatches(branches.get(other), matches);
                    ordered = false;
                }
            }
        } finally {
            session.joins.endSearch();
            session.matching = false;
        }
        if (reportThrown(active, rule)) {
            active.endTurn(rule, false);
        } else if (matches.size() == 1) {
            active.endTurn(rule, fire(active, rule, matches.get(0)));
        } else if (matches.isEmpty()) {
            active.pass(rule);
        } else {
            active.endTurn(
                    rule,
                    fireEach(
                            active,
                            rule,
                            ordered ? matches.stream().map(Waiting::new).toList() : inOrder(matches)));
        }
    }

    /** It notes their paths now, since Drools takes a match apart when its event leaves the memories. */
    private List<Waiting> inOrder(List<Match> matches) {
        record Placed(Waiting waiting, MatchKey key, List<Object> place) {}
        List<Placed> all = new ArrayList<>(matches.size());
        MatchOrder order = session.drools.order();
        boolean oneBranch = true;
        for (Match match : matches) {
            MatchPath path = pathOf(match);
            MatchKey key = new MatchKey(path);
            all.add(new Placed(new Waiting(match, key.entities(), path), key, order.keyOf(match)));
            oneBranch &= key.branch() == all.get(0).key.branch();
        }
        Comparator<Placed> byPlace = Comparator.comparing(Placed::place, order);
        all.sort(
                oneBranch
                        ? byPlace
                        : Comparator.comparing(Placed::key, MatchKey.ACROSS_BRANCHES)
                                .thenComparing(byPlace));
        return all.stream().map(Placed::waiting).toList();
    }

    private boolean fireEach(ActiveEvent active, RankedRule rule, List<Waiting> matches) {
        Changes changes = context.changes();
        int earlier = changes.mask;
        changes.mask = 0;
        boolean finished = fire(active, rule, matches.get(0).match);
        for (int i = 1; finished && i < matches.size() && active.nextRank <= rule.rank; i++) {
            Waiting next = matches.get(i);
            if (next.entitiesExist()) {
                boolean stale = (rule.reads & (changes.mask | CompiledRule.ANYTHING)) != 0;
                Match match = stale ? asItIsNow(active, next) : next.match;
                finished = !reportThrown(active, rule) && (match == null || fire(active, rule, match));
            }
        }
        changes.mask |= earlier;
        return finished;
    }

    private boolean fire(ActiveEvent active, RankedRule rule, Match match) {
        session.unseen.firing(match);
        return session.runner.fire(active, rule, match);
    }

    /** Null if the match no longer holds. Only its own entities are joined, so that this needs no scan. */
    private @Nullable Match asItIsNow(ActiveEvent active, Waiting waiting) {
        session.runner.reportThrown();
        MatchPath path = waiting.path != null ? waiting.path : pathOf(waiting.match);
        session.matching = true;
        try {
            if (path.canRecheck() && path.searchesFacts()) {
                path.branchesOfRule().forEach(active.handle::refresh);
                // These are about other matches, which are tested in their own time.
                Safeguards.takeThrown();
            }
            session.joins.restrictTo(waiting.entities);
            if (path.canRecheck()) {
                return path.holds() ? waiting.match : null;
            }
            List<Match> matches = new ArrayList<>();
            if (path.eventPasses()) {
                path.branchesOfRule().forEach(branch -> active.handle.addMatches(branch, matches));
            }
            // The memories now lack the other entities, and so must not serve another rule.
            session.runner.hasFired = true;
            return matches.stream()
                    .filter(match -> new MatchKey(pathOf(match)).isSame(new MatchKey(path)))
                    .findFirst()
                    .orElse(null);
        } finally {
            session.joins.restrictTo(null);
            session.matching = false;
        }
    }

    private MatchPath pathOf(Match match) {
        return new MatchPath(match, session.drools, this::stillHolds);
    }

    /** A condition that draws a random number has passed once already. A second draw would square its odds. */
    private boolean stillHolds(BooleanSupplier condition) {
        Dice dice = context.dice();
        long before = dice.state;
        boolean holds = condition.getAsBoolean() || dice.state != before;
        dice.state = before;
        return holds;
    }

    /** Returns whether a condition of this rule has thrown. One of an ordinary rule may have, as new facts came in. */
    private boolean reportThrown(ActiveEvent active, RankedRule rule) {
        if (!Safeguards.hasThrown()) {
            return false;
        }
        Safeguards.Thrown own = null;
        for (Safeguards.Thrown thrown : Safeguards.takeThrown()) {
            RankedRule thrower = session.network.ranking.find(thrown);
            if (rule.equals(thrower)) {
                own = thrown;
            } else if (thrower != null) {
                session.runner.report(thrower, thrown.line(), thrown.cause(), null);
            }
        }
        if (own != null) {
            session.runner.report(rule, own.line(), own.cause(), active.event());
        }
        return own != null;
    }

    /** A match that has yet to fire. Its path is worked out later if it is null. */
    private record Waiting(
            Match match, List<Entity> entities, @Nullable MatchPath path) {
        Waiting(Match walked) {
            this(walked, MatchPath.objectsOf(walked, Entity.class), null);
        }

        boolean entitiesExist() {
            for (Entity entity : entities) {
                if (!entity.exists()) {
                    return false;
                }
            }
            return true;
        }
    }
}
