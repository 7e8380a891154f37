package dev.brawl.drools.session;

import dev.brawl.drools.bridge.Firing;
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

/** Runs consequences, and keeps one that throws or runs away from stopping the event around it. */
@RequiredArgsConstructor
final class ConsequenceRunner {
    static final int MAX_DEPTH = 256;
    static final int MAX_FIRINGS = 1_000_000;

    private final Ranking ranking;
    private final DispatchContext context;
    private long count;
    private int countedTick;

    /** After a runaway or an interrupt, pack rules are off until the outermost call returns. */
    boolean packsOff;

    /** Listeners are turned off too if they keep nesting events while pack rules are off. */
    boolean listenersOff;

    /** Fires one match of an event rule, and returns whether its consequence ran to the end. */
    boolean fire(ActiveEvent active, PendingMatch match) {
        RankedRule rule = match.rule();
        Safeguards.Thrown thrown = match.thrown();
        if (thrown != null) {
            report(rule, thrown.line(), thrown.cause(), active.event);
            return false;
        }
        if (!mayFire(rule, active.event)) {
            return false;
        }
        active.firingRank = rule.rank;
        active.handle.beginFiring(rule.rank, match.match());
        try {
            return run(rule, active.handle, active.event);
        } finally {
            active.handle.endFiring();
            active.firingRank = -1;
        }
    }

    /** While packs are off the match is discarded. Otherwise an endless rule would resume in the next call. */
    void fireOrdinary(RankedRule rule, Firing firing) {
        reportThrown();
        if (mayFire(rule, null)) {
            run(rule, firing, null);
        }
    }

    /** Reports what conditions threw while no event was being matched. */
    void reportThrown() {
        List<Safeguards.Thrown> all = Safeguards.takeThrown();
        for (int i = 0; i < all.size(); i++) {
            Safeguards.Thrown thrown = all.get(i);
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
            RankedRule rule = active.firingRank < 0 ? null : ranking.byRank[active.firingRank];
            steps.add(event + " > " + (rule == null ? "a listener" : '"' + rule.info.name() + '"'));
            culprit = rule != null && !rule.isNative ? active : culprit;
        }
        String what = "events are nested " + MAX_DEPTH + " deep, in the cycle " + String.join(" > ", cycle(steps));
        if (culprit != null) {
            RankedRule rule = ranking.byRank[culprit.firingRank];
            fail(rule, rule.info.line(), culprit.event, "ran away: " + what, null);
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

    private boolean run(RankedRule rule, Firing firing, @Nullable Event event) {
        Tracer tracer = context.changes().tracer;
        if (tracer != null) {
            tracer.ruleStarted(rule.info, event);
        }
        try {
            firing.run();
            return true;
        } catch (Safeguards.Abandoned e) {
            if (e.getCause() instanceof ScriptEnded) {
                return true;
            }
            report(rule, e.line, Objects.requireNonNull(e.getCause()), event);
            return false;
        } catch (Exception e) {
            report(rule, rule.info.line(), e, event);
            return false;
        } finally {
            if (tracer != null) {
                tracer.ruleFinished(rule.info);
            }
        }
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
