package dev.brawl.drools.session;

import dev.brawl.drools.bridge.EventBranches;
import dev.brawl.drools.bridge.FactUpdates;
import dev.brawl.drools.bridge.Firing;
import dev.brawl.drools.bridge.SessionOwner;
import dev.brawl.drools.pack.GeneratedNames;
import dev.brawl.engine.dispatch.DispatchContext;
import dev.brawl.script.ScriptEnded;
import dev.brawl.world.Entity;
import dev.brawl.world.Event;
import dev.brawl.world.RuleException;
import dev.brawl.world.Tracer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import lombok.RequiredArgsConstructor;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.Match;

/** Runs consequences, and keeps one that throws or runs away from stopping the event around it. */
@RequiredArgsConstructor
final class ConsequenceRunner {
    static final int MAX_DEPTH = 256;
    static final int MAX_FIRINGS = 1_000_000;

    private final Ranking ranking;
    private final DispatchContext context;
    private final SessionOwner owner;
    private long count;
    private int countedTick;

    /** After a runaway or an interrupt, pack rules are off until the outermost call returns. */
    boolean packsOff;

    /** Listeners are turned off too if they keep nesting events while pack rules are off. */
    boolean listenersOff;

    /** Set whenever a consequence or a listener has run. */
    boolean hasFired;

    /** How many event rules are firing whose setters update their facts. */
    int updatingRules;

    /** Fires a match of an event rule, and returns whether its consequence ran to the end. */
    boolean fire(ActiveEvent active, RankedRule rule, Match match) {
        return fire(active, active.event(), rule, match, null, 0);
    }

    /** The same, with no match if the event alone has matched the branch at this place. */
    boolean fire(
            ActiveEvent active,
            Event event,
            RankedRule rule,
            @Nullable Match match,
            @Nullable EventBranches branches,
            int place) {
        if (!mayFire(rule, event)) {
            return false;
        }
        Tracer tracer = traceStart(rule, event);
        SessionOwner outer = null;
        if (rule.callsSetters) {
            outer = FactUpdates.follow(owner);
            updatingRules++;
        }
        active.firing = rule.rank;
        try {
            if (branches == null) {
                active.handle.fire(Objects.requireNonNull(match));
            } else if (!branches.fireIfCompiled(place, event, active.handle)) {
                active.handle.fire(active.handle.matchAlone(branches.get(place)));
            }
            return true;
        } catch (Exception e) {
            return isNormalEnd(e, rule, event);
        } finally {
            endFiring(active, rule, tracer, outer);
        }
    }

    private void endFiring(ActiveEvent active, RankedRule rule, @Nullable Tracer tracer, @Nullable SessionOwner outer) {
        active.firing = ActiveEvent.NO_RULE;
        hasFired = true;
        if (rule.callsSetters) {
            updatingRules--;
            FactUpdates.follow(outer);
        }
        if (tracer != null) {
            tracer.ruleFinished(rule.info);
        }
    }

    /** While packs are off the match is discarded. Otherwise an endless rule would resume in the next call. */
    void fireOrdinary(RankedRule rule, Firing firing) {
        reportThrown();
        if (!mayFire(rule, null)) {
            return;
        }
        Tracer tracer = traceStart(rule, null);
        SessionOwner outer = FactUpdates.follow(owner);
        try {
            firing.run();
        } catch (Exception e) {
            isNormalEnd(e, rule, null);
        } finally {
            FactUpdates.follow(outer);
            if (tracer != null) {
                tracer.ruleFinished(rule.info);
            }
        }
    }

    /** Reports what conditions threw while no event was being matched. */
    void reportThrown() {
        if (Safeguards.hasThrown()) {
            report(Safeguards.takeThrown());
        }
    }

    private void report(List<Safeguards.Thrown> all) {
        for (Safeguards.Thrown thrown : all) {
            RankedRule rule = ranking.find(thrown);
            if (rule != null) {
                report(rule, thrown.line(), thrown.cause(), null);
            }
        }
    }

    void report(RankedRule rule, int line, Throwable cause, @Nullable Event event) {
        if (cause instanceof Safeguards.Interrupted) {
            packsOff = true;
            fail(rule, line, event, "was interrupted inside a loop, which may be endless", null);
        } else if (cause instanceof StackOverflowError) {
            packsOff = true;
            String what = Objects.requireNonNullElse(cause.getMessage(), "its calls overflowed the thread's stack");
            fail(rule, line, event, "ran away: " + what, null);
        } else {
            boolean explainsItself = cause.getMessage() != null
                    && (cause instanceof IllegalArgumentException || cause instanceof IllegalStateException);
            fail(
                    rule,
                    line,
                    event,
                    "failed: " + (explainsItself ? cause.getMessage() : GeneratedNames.remove(cause.toString())),
                    cause);
        }
    }

    /** Turns pack rules off because these events are nested too deep, and reports the cycle. */
    void stopNesting(List<ActiveEvent> stack) {
        if (packsOff) {
            return;
        }
        packsOff = true;
        List<String> steps = new ArrayList<>();
        ActiveEvent culprit = null;
        for (ActiveEvent active : stack) {
            String event = active.event().getClass().getSimpleName();
            RankedRule rule = active.firing == ActiveEvent.NO_RULE ? null : ranking.byRank[active.firing];
            steps.add(event + " > " + (rule == null ? "a listener" : '"' + rule.info.name() + '"'));
            culprit = rule != null && !rule.isNative ? active : culprit;
        }
        String what = "events are nested " + MAX_DEPTH + " deep, in the cycle " + String.join(" > ", cycle(steps));
        if (culprit != null) {
            RankedRule rule = ranking.byRank[culprit.firing];
            fail(rule, rule.info.line(), culprit.event(), "ran away: " + what, null);
        } else {
            context.calls().fail(new RuleException(what, null, null));
        }
    }

    void finishCall() {
        count = 0;
        packsOff = false;
        listenersOff = false;
    }

    /** The innermost steps, back to the previous occurrence of the last one. */
    private static List<String> cycle(List<String> steps) {
        int last = steps.size() - 1;
        int before = steps.subList(0, last).lastIndexOf(steps.get(last));
        return steps.subList(Math.max(before, last - 12), last + 1);
    }

    /** Native firings count toward the limit, since they are most of a runaway's work, but are never stopped. */
    private boolean mayFire(RankedRule rule, @Nullable Event event) {
        // One call may run many ticks, and a runaway stays within one, so each tick is counted apart.
        if (event != null && context.world().getTick() != countedTick) {
            countedTick = context.world().getTick();
            count = 0;
        }
        count++;
        if (rule.isNative) {
            return true;
        }
        if (!packsOff && count > MAX_FIRINGS) {
            packsOff = true;
            fail(rule, rule.info.line(), event, "ran away: rules fired a million times in one call", null);
        }
        return !packsOff;
    }

    private @Nullable Tracer traceStart(RankedRule rule, @Nullable Event event) {
        Tracer tracer = context.changes().tracer;
        if (tracer != null) {
            tracer.ruleStarted(rule.info, event);
        }
        return tracer;
    }

    /** Reports what a consequence threw, unless that is how a script ends. */
    private boolean isNormalEnd(Exception thrown, RankedRule rule, @Nullable Event event) {
        if (thrown.getCause() instanceof ScriptEnded) {
            return true;
        } else if (thrown instanceof Safeguards.Abandoned abandoned) {
            report(rule, abandoned.line, Objects.requireNonNull(abandoned.getCause()), event);
        } else {
            report(rule, rule.info.line(), thrown, event);
        }
        return false;
    }

    private void fail(RankedRule rule, int line, @Nullable Event event, String what, @Nullable Throwable cause) {
        StringBuilder message = new StringBuilder(Safeguards.functionOf(cause)
                .map(function -> rule.pack.folder() + function.file + ":" + function.line + ": ")
                .orElse(rule.info.file() + ":" + line + ": "));
        message.append(rule.isNative ? "native rule \"" : "rule \"").append(rule.info.name());
        message.append(rule.isNative ? "\"" : "\" of pack \"" + rule.info.pack() + "\"");
        if (event != null) {
            Entity self = event.getSelf();
            message.append(", on ").append(event.getClass().getSimpleName());
            message.append(" of ").append(self == null ? "the world" : self.getId());
            message.append(" at tick ").append(event.getTick()).append(',');
        }
        context.calls().fail(new RuleException(message + " " + what, rule.info, cause));
    }
}
