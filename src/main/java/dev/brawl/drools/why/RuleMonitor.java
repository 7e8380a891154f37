package dev.brawl.drools.why;

import dev.brawl.drools.session.RankedRule;
import dev.brawl.drools.session.SessionView;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.RuleInfo;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Follows one rule. Its turn has passed when a later rule starts on its event, or the event ends. Nothing has changed
 * since then, so that is when its conditions are looked at.
 */
final class RuleMonitor {
    private final SessionView view;
    private final RankedRule rule;
    private final ConditionLookup text;
    private final ReasonTally misses = new ReasonTally();
    private final NearestMatch.Allowance allowance = new NearestMatch.Allowance();
    /** For each event under way on which its turn is still to come, the rules that have fired. */
    private final IdentityHashMap<Event, List<RankedRule>> waiting = new IdentityHashMap<>();

    private long events;
    private long firings;

    RuleMonitor(SessionView view, RankedRule rule) {
        this.view = view;
        this.rule = rule;
        this.text = new ConditionLookup(view, rule);
    }

    void eventStarted(Event event) {
        if (rule.events.stream().anyMatch(type -> type.isInstance(event))) {
            events++;
            waiting.put(event, new ArrayList<>());
        }
    }

    void ruleStarted(RankedRule started, @Nullable Event event) {
        List<RankedRule> earlier = waiting.get(event);
        if (started.rank == rule.rank) {
            firings++;
            waiting.remove(event);
        } else if (earlier != null && event != null && started.rank > rule.rank) {
            turnPassed(event);
        } else if (earlier != null) {
            earlier.add(started);
        }
    }

    void turnPassed(Event event) {
        List<RankedRule> earlier = waiting.remove(event);
        if (earlier != null && rule.compiled.enabled()) {
            Entity self = event.getSelf();
            misses.add(
                    reason(event, earlier),
                    "tick " + event.getTick() + ", " + (self == null ? "the world" : self.getId()));
        }
    }

    List<String> report() {
        String heading = name(rule.info) + (firings == 0 ? " did not fire" : " fired " + ReasonTally.times(firings));
        Optional<RankedRule> replacement =
                view.rules().stream().filter(other -> other.replaces == rule).findFirst();
        String event = rule.events.stream().map(Class::getSimpleName).distinct().collect(Collectors.joining(" or "));
        if (!rule.compiled.enabled()) {
            return List.of(heading + ": it is switched off by \"enabled false\"");
        } else if (replacement.isPresent()) {
            return List.of(heading + ": it is replaced by " + name(replacement.get().info));
        } else if (event.isEmpty()) {
            ReasonTally now = new ReasonTally();
            if (firings == 0) {
                now.add(
                        NearestMatch.explain(view, text, null, allowance),
                        "tick " + view.world().getTick());
            }
            return lines(heading + (firings == 0 ? "; it has no event, and at the end:" : ""), now);
        } else if (events == 0) {
            return List.of(heading + ": " + event + " never happened");
        }
        return lines(heading + "; " + event + " happened " + ReasonTally.times(events), misses);
    }

    private List<String> lines(String heading, ReasonTally reasons) {
        List<String> lines = new ArrayList<>(List.of(heading));
        lines.addAll(reasons.lines(rule.info));
        return lines;
    }

    private MissReason reason(Event event, List<RankedRule> earlier) {
        for (RankedRule other : earlier) {
            if (rule.group >= 0 && other.group == rule.group) {
                return new MissReason(0, name(other.info) + " came first in its activation group", "");
            }
        }
        if ((rule.info.isNative() || rule.replaces != null) && event.isSettled()) {
            Entity self = event.getSelf();
            String what = self != null && !self.exists() ? "the entity was removed" : "the event was settled";
            String by = earlier.isEmpty() ? "" : ", after " + name(earlier.get(earlier.size() - 1).info);
            return new MissReason(0, what + " before its turn" + by, "");
        }
        return NearestMatch.explain(view, text, event, allowance);
    }

    private static String name(RuleInfo rule) {
        return "rule \"" + rule.name() + "\" (" + rule.file() + ":" + rule.line() + ")";
    }
}
